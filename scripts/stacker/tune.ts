/** `deno task tune-stacker STYLE [ROUNDS]`: improves one of the stacker's styles, and saves it. */
import { outlookOf, type StackerStyle, type StackerWeights } from "../../src/bots/engines/stacker/styles.ts";
import { findName, wholeNumber } from "../../src/record/bad_input.ts";
import { createRandom } from "../../src/sim/random.ts";
import { FIRST_TUNING_SEED, gameOf, mean } from "../bot_games.ts";
import { breed, type NamedWeights } from "../breed.ts";
import { drill } from "./drill.ts";
import { learnRelief } from "./learn.ts";
import { STACKER_TRIALS } from "./trials.ts";

const WEIGHTS_FILE = new URL("../../src/bots/engines/stacker/weights.json", import.meta.url);
/** The drills that decide whether the new weights are kept. */
const CHECK_SEEDS = Array.from({ length: 16 }, (_, i) => 2 * FIRST_TUNING_SEED + i);

const style = findName("style", Deno.args[0], Object.keys(STACKER_TRIALS) as StackerStyle[]);
const rounds = wholeNumber(Number(Deno.args[1] ?? 20), 1, 10_000), trial = STACKER_TRIALS[style];
const games = trial.games.map((options) => gameOf(trial.mode, options, 0).rules);

function readWeights(): Record<StackerStyle, StackerWeights> {
  return JSON.parse(Deno.readTextFileSync(WEIGHTS_FILE));
}

function score(weights: StackerWeights, seed: number): number {
  return mean(
    games.map((rules, i) => trial.score(drill(rules, outlookOf(weights), createRandom(seed, i), trial.pieces))),
  );
}

function tuned(start: StackerWeights): StackerWeights {
  const random = createRandom(FIRST_TUNING_SEED, games.length);
  if ("patterns" in start) return learnRelief(games, start, rounds, random);
  const scoreIn = (weights: NamedWeights, generation: number): number =>
    score({ ...start, ...weights }, FIRST_TUNING_SEED + generation);
  return { ...start, ...breed({ ...start }, scoreIn, rounds, random) };
}

const start = readWeights()[style], result = tuned(start);
const [before, after] = [start, result].map((weights) => mean(CHECK_SEEDS.map((seed) => score(weights, seed))));
console.log(`${style}: ${before.toFixed(3)} before, ${after.toFixed(3)} after; ${after > before ? "" : "not "}saved`);
if (after > before) {
  Deno.writeTextFileSync(WEIGHTS_FILE, `${JSON.stringify({ ...readWeights(), [style]: result }, null, 2)}\n`);
}
