/** `deno task solve-stages [ID...]`: has bots find a three-star solution of each stage, and writes it into its file. */
import { STAGES } from "../../src/journey/gardens.ts";
import type { JourneyStage } from "../../src/journey/stage.ts";
import { writeTaps } from "../../src/journey/taps.ts";
import { type Attempt, attempt } from "./attempt.ts";

/** Slow enough to learn from. */
const MANNER = { reactionMs: 600, pressMs: 130 };
const BREADTHS = [4, 12, 40, 150, 600];
const RIVAL_TRIES = 4;

/** The cheapest first. */
function* attempts(stage: JourneyStage): Generator<Attempt> {
  if (stage.rival) {
    for (let i = 0; i < 3 * RIVAL_TRIES; i++) yield attempt(stage, 3 + Math.floor(i / RIVAL_TRIES), i);
    return;
  }
  for (const breadth of BREADTHS) yield attempt(stage, 5, breadth, { wits: { breadth }, manner: MANNER });
}

for (const stage of STAGES.filter(({ id }) => Deno.args.length === 0 || Deno.args.includes(id))) {
  const found = attempts(stage).find(({ stars }) => stars === 3);
  console.log(`${stage.id}: ${found ? `${found.measure} ${stage.stars.by}` : "no three-star solution was found"}`);
  if (!found) {
    Deno.exitCode = 1;
    continue;
  }
  const path = new URL(`../../src/assets/stages/${stage.id}.json`, import.meta.url);
  const solution = JSON.stringify((stage.rival ? [0, 1] : [0]).map((seat) => writeTaps(found.inputs, seat)));
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace(/("solution": )\[[^\]]*\]/, `$1${solution}`));
}
