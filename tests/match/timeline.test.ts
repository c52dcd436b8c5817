import assert from "node:assert/strict";
import * as fc from "fast-check";
import { between } from "../../src/match/inputs.ts";
import { runGame } from "../../src/match/run.ts";
import { createSnapshots, MOST_SNAPSHOTS } from "../../src/match/snapshots.ts";
import { lockTimes, tallying } from "../../src/match/statistics.ts";
import { createTimeline, type Timeline } from "../../src/match/timeline.ts";
import { createUndoStack } from "../../src/match/undo.ts";
import { MODES } from "../../src/modes/list.ts";
import { BadInput } from "../../src/record/bad_input.ts";
import { type Game, LIMITS } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import type { Input } from "../../src/sim/actions.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { below, createRandom } from "../../src/sim/random.ts";
import { seatCount } from "../../src/sim/start.ts";
import { range, repeat, solo, taps } from "../support/games.ts";
import { randomGame } from "../support/random_games.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";

function counted(game: Game, skipsIdle = true) {
  const tallies = tallying(game.rules, seatCount(game.rules, game));
  const timeline = createTimeline(game, { observers: [tallies], skipsIdle });
  const look = () => ({
    hash: hashMatch(timeline.match),
    counts: timeline.seenBy(tallies).map((tally) => [tally.presses, tally.faults, lockTimes(tally)]),
  });
  return { timeline, tallies, look };
}

for (const mode of MODES) {
  Deno.test(`${mode.id}: rewound and rerun, with idle ticks skipped or not, a random game is the same`, async () => {
    const games = fc.constantFrom(1, 2, 5).chain((seats) => randomGame(mode, { seats, inputs: 150 / seats }));
    const isSame = fc.property(games, fc.boolean(), fc.nat(), (file, gravity, seed) => {
      const game = readGame({ ...file, gravity, until: file.until! + 2000 }), random = createRandom(seed, 0);
      const moments = [...range(6).map(() => below(random, game.until)).sort((a, b) => a - b), game.until];
      const plain = counted(game, false);
      const wanted = moments.map((ms) => (plain.timeline.play(ms), plain.look()));
      for (const { timeline, look } of [plain, counted(game)]) {
        for (const at of [6, ...range(8).map(() => below(random, 7)), 6]) {
          timeline.seek(moments[at]);
          assert.deepEqual(look(), wanted[at], `at ${moments[at]} ms`);
        }
      }
    });
    await fc.assert(isSame, { seed: 1, numRuns: 10 });
  });
}

for (const { name, game } of RECORDED_GAMES) {
  Deno.test(`${name}: after 20 seeks, each played on to the end, the hash and the winner are the same`, () => {
    const timeline = createTimeline(game), random = createRandom(1, 0), { winner } = runGame(game);
    for (const ms of range(20).map(() => below(random, game.result!.ms + 1))) {
      timeline.seek(ms);
      assert.equal(timeline.match.ms, ms);
      timeline.play(game.until);
      assert.deepEqual([hashMatch(timeline.match), timeline.match.winner], [game.result!.hash, winner], `from ${ms}`);
    }
  });
}

function ticksRun(timeline: Timeline, untilMs: number): number {
  let ticks = 0;
  timeline.play(untilMs, { sources: [{ inputs: () => (ticks++, []), wakeMs: () => Infinity }] });
  return ticks;
}

Deno.test("a day in which nothing happens runs no tick", () => {
  const timeline = createTimeline(readGame({ mode: "fruit", gravity: false }));
  assert.deepEqual([ticksRun(timeline, LIMITS.untilMs), timeline.match.ms], [0, LIMITS.untilMs]);
});

Deno.test("a soft drop held on the floor without gravity skips as it steps, though its clock outgrows a double", () => {
  const players = [{ handling: { softFactor: 997 }, inputs: [[3, "+soft"]] }];
  const game = readGame({ mode: "marathon", gravity: false, players });
  const [skipped, stepped] = [true, false].map((skipsIdle) => createTimeline(game, { skipsIdle }));
  assert(ticksRun(skipped, 20_011) < 50 && ticksRun(stepped, 20_011) === 20_011);
  assert.deepEqual(skipped.match, stepped.match);
});

Deno.test("each event comes with the state of its own tick", () => {
  const heard: number[][] = [];
  runGame(readGame(solo("classic", { inputs: taps("hard hard hard", 0, 100), until: 900 })), (event, match) => {
    if (event.kind === "lock") heard.push([event.ms, match.ms, match.players[0].pieces]);
  });
  assert.deepEqual(heard, [[0, 0, 1], [100, 100, 2], [200, 200, 3]]);
});

Deno.test("a seek outside the game stops at its nearer end, and a fraction of a tick is dropped", () => {
  const game = readGame(solo("classic", { inputs: taps("hard ".repeat(40), 0, 100) })), timeline = createTimeline(game);
  assert.deepEqual([7.9, -5, Infinity].map((ms) => (timeline.seek(ms), timeline.match.ms)), [7, 0, runGame(game).ms]);
});

Deno.test("an input is refused unless the rules have its action, the match its seat, and the future its tick", () => {
  const timeline = createTimeline(readGame({ mode: "fruit" })), fine = { ms: 1, seat: 0, action: "cw", down: true };
  const faults = [{ action: "hold" }, { action: "ccwX" }, { action: "aimLeader" }, { seat: 1 }, { ms: 0 }, { ms: 1.5 }];
  for (const fault of faults) assert.throws(() => timeline.add({ ...fine, ...fault } as Input), BadInput);
  timeline.add(fine as Input);
  assert.deepEqual(timeline.inputs, [fine]);
});

Deno.test("an input added after going back is not hidden by a snapshot from before it was", () => {
  const { game } = RECORDED_GAMES.find(({ name }) => name === "marathon")!, timeline = createTimeline(game);
  timeline.play(game.until);
  timeline.seek(500);
  timeline.add({ ms: 501, seat: 0, action: "hard", down: true });
  timeline.seek(game.until);
  assert.deepEqual(timeline.match, runGame({ ...game, inputs: timeline.inputs }));
  assert.notEqual(hashMatch(timeline.match), game.result!.hash);
});

Deno.test("undo and redo leave a true recording, with the counts that it gives", () => {
  const { game } = RECORDED_GAMES.find(({ name }) => name === "marathon")!;
  const { timeline, tallies, look } = counted(game), stack = createUndoStack(timeline, tallies);
  timeline.play(game.until >> 1);
  const { pieces } = timeline.match.players[0];
  for (const [way, fewer] of [["undo", 1], ["undo", 2], ["undo", 3], ["redo", 2], ["redo", 1], ["redo", 0]] as const) {
    assert(stack[way]());
    const { ms, players } = timeline.match, again = counted({ ...game, inputs: between(timeline.inputs, -1, ms) });
    again.timeline.play(ms);
    assert.deepEqual([players[0].pieces, look()], [pieces - fewer, again.look()]);
  }
  assert(!stack.redo());
});

Deno.test("snapshots are bounded in number, and more tightly when each carries a long queue", () => {
  for (const [queue, ticks, most] of [[[], 500_000, MOST_SNAPSHOTS], [repeat(LIMITS.queue, "T"), 1500, 5]] as const) {
    const snapshots = createSnapshots(), match = runGame(readGame(solo("classic", { queue })));
    while (++match.ms < ticks) snapshots.offer(match, []);
    assert(snapshots.count > 1 && snapshots.count <= most);
  }
});
