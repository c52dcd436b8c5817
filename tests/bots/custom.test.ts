import assert from "node:assert/strict";
import { selfPlay } from "../../src/match/self_play.ts";
import { readGame } from "../../src/record/read.ts";
import { fly } from "./flight.ts";
import { cellsName } from "./reference.ts";

const CUSTOM = [
  { width: 4 },
  { width: 7, spins: "all" },
  { width: 12, rotation: "srs+" },
  { previews: 0, hold: false },
  { previews: 7, randomizer: "random", spins: "none" },
  { randomizer: "bag14", lockDelay: 0 },
];

for (const options of CUSTOM) {
  Deno.test(`a bot carries out its plans and clears rows under ${JSON.stringify(options)}`, () => {
    const { plans, locks, match } = fly({ mode: "marathon", seed: 2, options }, 40, { strength: 4 });
    assert.deepEqual(locks.map(cellsName), plans.map(({ piece }) => cellsName(piece)));
    assert(match.status === "playing" && match.players[0].lines >= 6);
  });
}

Deno.test("a bot keeps to the speed that it is given, whatever its strength", () => {
  for (const [strength, speed] of [[1, 10], [2, 3], [4, 0.3], [1, 1]]) {
    const { match } = selfPlay(readGame({ mode: "zen", seed: 1 }), { strengths: [strength], speed, pieces: 60 });
    assert(Math.abs(60_000 / match.ms / speed - 1) < 0.08, `${60_000 / match.ms} for ${speed}`);
  }
});

Deno.test("where the rules have no hold, a bot does not count on one for a later piece", () => {
  const attack = [1, 2, 3].flatMap((seed) =>
    fly({ mode: "zen", seed, options: { hold: false } }, 60, { strength: 4 }).events
  )
    .reduce((sum, event) => sum + (event.kind === "clear" ? event.attack : 0), 0);
  assert(attack > 92, `${attack}`); // One that does sends about 80.
});
