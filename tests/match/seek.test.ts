import assert from "node:assert/strict";
import { LIMITS } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import { runGame, runUntil } from "../../src/match/run.ts";
import { indexGame, MOST_SNAPSHOTS, seek } from "../../src/match/seek.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { below, createRandom } from "../../src/sim/random.ts";
import { placed, range, repeat, solo, taps } from "../support/games.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";

for (const { name, game } of RECORDED_GAMES) {
  Deno.test(`${name}: after 20 seeks, each played on to the end, the hash and the winner are the same`, () => {
    const timeline = indexGame(game), random = createRandom(1, 0), { winner } = runGame(game);
    assert.equal(timeline.endMs, game.result!.ms);
    for (const ms of range(20).map(() => below(random, timeline.endMs + 1))) {
      const match = seek(timeline, ms);
      assert.equal(match.ms, ms);
      runUntil(match, game.rules, game.inputs, game.until);
      assert.deepEqual([hashMatch(match), match.winner], [game.result!.hash, winner], `from ${ms} ms`);
    }
  });
}

Deno.test("a seek gives the state that playing gives, on a snapshot's tick and either side of it", () => {
  const game = readGame(solo("fruit", { inputs: taps("left hard +right hard", 0, 1000), until: 4000 }));
  const timeline = indexGame(game);
  for (const ms of [0, 1, 999, 1000, 1001, 3999, 4000]) {
    assert.deepEqual(seek(timeline, ms), runGame({ ...game, until: ms }));
  }
});

Deno.test("a seek outside the game stops at its nearer end, and a fraction of a tick is dropped", () => {
  const timeline = indexGame(readGame(solo("classic", { inputs: taps("hard ".repeat(40), 0, 100), until: 60_000 })));
  assert.ok(timeline.endMs < 4000);
  assert.deepEqual([-5, 7.9, Infinity].map((ms) => seek(timeline, ms).ms), [0, 7, timeline.endMs]);
  assert.equal(seek(indexGame(readGame({ mode: "can" })), 10).ms, 0);
});

Deno.test("the timeline marks each clear with its time and size", () => {
  const rows = solo("classic", {
    board: repeat(2, "..########"),
    queue: [placed("O", [1, 9])],
    inputs: [[50, "hard"]],
  });
  assert.deepEqual(indexGame(readGame({ ...rows, until: 900 })).clears, [{ ms: 250, seat: 0, size: 2 }]);
  const chain = solo("fruit", { board: ["..a.......", "aabbb....."], queue: [placed("I", [8, 9], 0, "gpgp")] });
  const { clears } = indexGame(
    readGame({ ...chain, players: [{ ...chain.players![0], inputs: taps("hard") }], until: 900 }),
  );
  assert.deepEqual(clears, [{ ms: 200, seat: 0, size: 1 }, { ms: 400, seat: 0, size: 2 }]);
});

Deno.test("snapshots are bounded in number, and more tightly when each carries a long queue", () => {
  const idle = { mode: "classic", gravity: false, until: 1500 * MOST_SNAPSHOTS };
  assert.ok(indexGame(readGame(idle)).snapshots.length <= MOST_SNAPSHOTS);
  const players = [{ queue: repeat(LIMITS.queue, "T") }];
  assert.ok(indexGame(readGame({ ...idle, players, until: 60_000 })).snapshots.length <= 5);
});
