import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { BotMessage } from "../../src/bots/bot.ts";
import { createAdviser } from "../../src/bots/driving/adviser.ts";
import { askHint } from "../../src/bots/driving/hint.ts";
import { createPilot } from "../../src/bots/driving/pilot.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import { MODES } from "../../src/modes/list.ts";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { recording, writeGame } from "../../src/record/write.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { moved } from "../../src/sim/piece.ts";
import type { Match } from "../../src/sim/state.ts";
import { fly } from "./flight.ts";
import { cellsName } from "./reference.ts";

for (const { id: mode } of MODES) {
  Deno.test(`${mode}: each piece locks where it was planned, at the lowest level and the highest`, () => {
    // Ten pieces of the weaker bots outlast Survival's first wait, and its garbage lifts their plans.
    const trials = mode === "survival" ? [[1, 5], [20, 5]] : [[1, 4], [14, 2], [20, 1], [20, 3]];
    for (const [level, strength] of trials) {
      const { plans, locks } = fly({ mode, seed: level, options: { level } }, 10, { strength });
      assert.equal(locks.length, 10);
      assert.deepEqual(locks.map(cellsName), plans.map(({ piece }) => cellsName(piece)));
    }
  });

  Deno.test(`${mode}: a bot's inputs replay from a game file to the same state`, () => {
    const { game, inputs, match } = fly({ mode, seed: 3 }, 8);
    const replayed = runGame(readGame(JSON.parse(writeGame(recording(game, inputs, match)))));
    assert.equal(hashMatch(replayed), hashMatch(match));
  });

  Deno.test(`${mode}: a bot is told nothing that a player cannot see`, () => {
    const game = readGame({ mode, seed: 4 }), match = runGame(game), other = structuredClone(match);
    const { random, queue } = other.players[0];
    for (const generator of Object.values(random)) generator.state = 1;
    // What is left in a bag can be counted, and only its order is hidden.
    const unseen = queue.splice(game.rules.previews);
    queue.push(...game.rules.turning ? unseen.reverse() : [queue[0], queue[0]]);
    const [told, otherTold] = [match, other].map((seen) => {
      const messages: BotMessage[] = [];
      createPilot(game, { seat: 0, strength: 5, bot: { tell: (one) => messages.push(one), quit() {} } }).inputs(seen);
      return messages;
    });
    assert.equal(told[0].kind === "start" && told[0].position.queue.length, 1 + game.rules.previews);
    assert.deepEqual(told, otherTold);
  });
}

Deno.test("answers that come before the first press is due give the same game as answers at once", () => {
  for (const mode of ["fruit", "marathon"]) {
    const { game, match } = fly({ mode, seed: 5 }, 20, { answerMs: 60 });
    assert.equal(hashMatch(match), hashMatch(selfPlay(game, { strengths: [5], pieces: 20 }).match));
  }
});

Deno.test("late answers slow a bot down but do not lose the game", () => {
  for (const mode of ["classic", "orchard", "marathon"]) {
    const { match } = fly({ mode, seed: 6, options: { level: 15 } }, 40, { answerMs: 300, strength: 4 });
    assert.equal(match.status, "playing");
  }
});

Deno.test("with no answer a bot presses nothing, and does not keep the loop awake", () => {
  const { game, inputs } = fly({ mode: "classic", options: { level: 20 } }, 3, { answerMs: 1e9 });
  assert.deepEqual(inputs, []);
  const match = runGame(game), pilot = createPilot(game, { seat: 0, strength: 1, bot: { tell() {}, quit() {} } });
  pilot.inputs(match);
  assert.equal(pilot.wakeMs(match), Infinity);
});

Deno.test("a piece goes to the same place on the stack when garbage lifts it", () => {
  const beforeTick = ({ ms, players }: Match) => ms === 250 && players[0].incoming.push({ rows: 2, readyMs: ms });
  const file = { mode: "versus", players: [{ board: ["###...####"] }, {}] };
  const { plans, locks } = fly(file, 1, { strength: 3, beforeTick });
  assert.deepEqual(locks.map(cellsName), [cellsName(moved(plans[0].piece, 0, 2, 0))]);
});

Deno.test("the weakest bot plays at a beginner's pace, one key at a time", () => {
  const { match, inputs } = fly({ mode: "classic", seed: 7 }, 20, { strength: 1 });
  assert.ok(match.ms / 20 > 2000);
  const times = inputs.filter(({ down }) => down).map(({ ms }) => ms);
  assert.equal(new Set(times).size, times.length);
});

Deno.test("the stronger bot wins from either seat under every versus rule set", () => {
  ["classic", "fruit", "modern", "box"].forEach((rules) => {
    const game = readGame({ mode: "versus", seed: 8, options: { rules } });
    assert.deepEqual([[4, 2], [2, 4]].map((strengths) => selfPlay(game, { strengths, pieces: 1000 }).match.winner), [
      0,
      1,
    ]);
  });
});

Deno.test("a bot carries out its plans in a box of any size, with any bricks", async () => {
  const options = fc.record({
    size: fc.integer({ min: 3, max: 10 }),
    height: fc.integer({ min: 6, max: 30 }),
    bricks: fc.constantFrom("flat", "solid", "can", "soma", "all"),
    level: fc.integer({ min: 1, max: 20 }),
  });
  const plays = fc.property(fc.constantFrom("box", "orchard"), options, fc.nat(), (mode, options, seed) => {
    const { plans, locks } = fly({ mode, options, seed }, 10, { strength: 2 });
    assert.deepEqual(locks.map(cellsName), plans.map(({ piece }) => cellsName(piece)));
  });
  await fc.assert(plays, { seed: 1, numRuns: 12 });
});

Deno.test("a hint names the hold when the piece to come is the one that fits", () => {
  const board = Array(4).fill("#########.");
  const game = readGame({ mode: "sprint", players: [{ board, queue: [..."SIZSZSZ"] }] }), match = runGame(game);
  const before = hashMatch(match), adviser = createAdviser(game, instantBot());
  askHint(adviser, game.rules, match.players[0]);
  const plan = adviser.plan();
  assert.deepEqual([plan?.hold, cellsName(plan!.piece)], [true, "9,0,0 9,1,0 9,2,0 9,3,0"]);
  assert.equal(hashMatch(match), before);
});
