import assert from "node:assert/strict";
import { startSession } from "../../src/app/rounds/session.ts";
import { NO_CLEARS, withClear } from "../../src/match/clears.ts";
import { type Course, courseOf, gapTo, splitsOf } from "../../src/match/course.ts";
import { faultsUpTo } from "../../src/match/faults.ts";
import { readGame } from "../../src/record/read.ts";
import type { Cleared } from "../../src/sim/events.ts";
import { eventsOf, type GameFile, placed, range, repeat, solo, taps } from "../support/games.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";

function talliesOf(game: ReturnType<typeof readGame>) {
  const { timeline, tallies } = startSession(game);
  return { tallies: timeline.seenBy(tallies), match: timeline.match };
}

const tallyOf = (file: GameFile) => talliesOf(readGame(file)).tallies[0];
const sum = (counts: readonly number[], worth = (size: number) => size) =>
  counts.reduce((total, count, size) => total + count * worth(size), 0);

Deno.test("three quads in a row are a combo of three, two back-to-backs and one emptied board", () => {
  const queue = repeat(3, placed("I", [0, 17], 1));
  const inputs = range(3).flatMap((i) => taps("left left left hard", 10 + 10 * i));
  const { clears } = tallyOf(solo("marathon", { board: repeat(12, ".#########"), queue, inputs, until: 100 }));
  assert.deepEqual(clears.byRows, { ...NO_CLEARS.byRows, none: [0, 0, 0, 0, 3, 0] });
  assert.deepEqual([clears.bestCombo, clears.bestBackToBack, clears.emptied], [3, 2, 1]);
});

Deno.test("a spin counts under its own kind, and one without rows does not break a run", () => {
  const file = solo("marathon", {
    board: ["####......", "###...####", "####.#####"],
    queue: [placed("T", [4, 1], 1)],
    inputs: taps("ccw hard", 10),
    until: 20,
  });
  const double = eventsOf(file).find((event) => event.kind === "clear") as Cleared;
  assert.deepEqual(tallyOf(file).clears.byRows, { ...NO_CLEARS.byRows, full: [0, 0, 1, 0, 0, 0] });
  const again = { ...double, backToBack: true }, plain = { ...double, spin: "none" } as const;
  const empty = { ...double, spin: "mini", marks: { cells: [], layers: [], runs: [] } } as const;
  const clears = [double, again, empty, again, plain, double, again].reduce(withClear, NO_CLEARS);
  assert.deepEqual([clears.bestBackToBack, clears.byRows.mini[0], clears.byRows.full[2]], [2, 1, 5]);
});

Deno.test("in every recorded game the kinds add up to the rows, and the chains to the longest", () => {
  for (const { name, game } of RECORDED_GAMES) {
    const { tallies, match } = talliesOf(game);
    tallies.forEach(({ clears: { byRows, chains }, faults, lastFault }, seat) => {
      const { lines, longestChain } = match.players[seat];
      assert.equal(sum(byRows.none) + sum(byRows.mini) + sum(byRows.full), lines, name);
      assert.equal(Math.max(0, chains.findLastIndex((count) => count > 0)), Math.min(5, longestChain), name);
      assert.equal(faultsUpTo(lastFault).length, faults, name);
    });
  }
});

Deno.test("a fault keeps its moment, the keys pressed and the shorter ones", () => {
  const inputs = [
    ...taps("left hard", 10, 10),
    [100, "+right"],
    [600, "-right"],
    ...taps("left left left left hard", 700, 10),
  ] as const;
  const faults = faultsUpTo(tallyOf(solo("sprint", { queue: ["O", "O"], inputs, until: 800 })).lastFault);
  const tap = { action: "left", held: false };
  assert.deepEqual(faults.map(({ appearedMs, lockMs, pressed, shortest }) => [appearedMs, lockMs, pressed, shortest]), [
    [20, 740, [{ action: "right", held: true }, tap, tap, tap, tap], []],
  ]);
});

const rulesOf = (mode: string, options = {}) => readGame({ mode, options }).rules;
const course = (ms: number, ...gains: [number, number][]): Course => ({
  ms,
  gains: gains.map(([ms, count]) => ({ ms, count })),
});

Deno.test("splits fall at each quarter, and one clear can pass two", () => {
  const own = course(5000, [1000, 4], [3000, 9]), best = course(Infinity, [2000, 5], [4000, 18]);
  assert.deepEqual(splitsOf(rulesOf("dig"), own, best).map(Object.values), [
    [5, 3000, 2000],
    [9, 3000, 4000],
    [14, undefined, 4000],
    [18, undefined, 4000],
  ]);
  assert.deepEqual(splitsOf(rulesOf("sprint", { goal: 2 }), own).map(({ mark }) => mark), [1, 2]);
  const timed = course(61_000, [30_000, 100], [30_001, 300]);
  assert.deepEqual(splitsOf(rulesOf("ultra"), timed).map(({ value }) => value), [100, 300, undefined, undefined]);
});

Deno.test("the pace holds from the last row, until the best would have had another", () => {
  const best = course(Infinity, [2000, 4], [4000, 8]), rules = rulesOf("sprint", { goal: 8 });
  assert.deepEqual([0, 2000, 2500].map((ms) => gapTo(rules, course(ms), best)), [0, 0, 500]);
  assert.deepEqual([1500, 3400, 4300].map((ms) => gapTo(rules, course(ms, [1500, 4]), best)), [-500, -500, 300]);
  assert.equal(gapTo(rules, course(3900, [1500, 6], [3900, 10]), best), -100);
  assert.equal(gapTo(rulesOf("ultra"), course(3000, [100, 7]), best), 3);
});

Deno.test("a game is level with itself at every moment", () => {
  for (const { game } of RECORDED_GAMES.filter(({ name }) => ["sprint", "dig", "ultra"].includes(name))) {
    const { timeline, tallies } = startSession(game), endMs = timeline.match.ms;
    const soFar = () => courseOf(timeline.seenBy(tallies)[0].lastGain, timeline.match.ms), whole = soFar();
    assert(whole.gains.length > 0);
    for (const share of range(21)) {
      timeline.seek(endMs * share / 20);
      assert.equal(gapTo(game.rules, soFar(), whole), 0);
    }
  }
});
