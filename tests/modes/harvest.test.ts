import assert from "node:assert/strict";
import { eventsOf, placed, playerAt, range, repeat, solo, stateAt, taps, timesOf, versus } from "../support/games.ts";

const STEP_MS = 500;

/** A seat that drops one straight piece at once, with its middle over column `x`. */
function dropping(board: string[], fruits: string, x: number, turns = 0) {
  return { board, queue: [placed("I", [x, 12], turns, fruits)], inputs: taps("hard") };
}

const settled = (seat: ReturnType<typeof dropping>) => playerAt(solo("harvest", { ...seat, until: 5000 }));

/** Nested pairs in one column: apples burst, then bananas, then pears, and the grape is left. */
const THREE_STEPS = dropping([..."aabbppg"].map((fruit) => `${fruit}......`), "abp", 0, 1);
const TWO_STEPS = dropping(["gbb....", "baa...."], "aop", 4);

Deno.test("harvest: every piece is three fruits, and appears at the top in the middle", () => {
  const pieces = range(40).map((seed) => playerAt(solo("harvest", { seed })).piece!);
  const starts = new Set(pieces.map(({ shape, cells }) => `${shape} ${cells.join(" ")}`));
  assert.deepEqual([...starts].sort(), ["I 2,13 3,13 4,13", "L 3,13 3,12 4,12"]);
  assert.equal(new Set(pieces.flatMap(({ fruits }) => [...fruits!])).size, 5);
});

Deno.test("harvest: the hold keeps a piece's fruits, once for each piece", () => {
  const queue = [{ shape: "I", fruits: "gab" }, { shape: "L", fruits: "poo" }];
  const file = solo("harvest", { queue, inputs: taps("hold hold hard hold", 10, 10), until: 50 });
  assert.deepEqual([25, 45].map((ms) => playerAt(file, ms).piece!.fruits), ["poo", "gab"]);
});

Deno.test("harvest: a piece comes apart, and a full row stays", () => {
  assert.deepEqual(settled(dropping([".o.....", ".a.....", ".p.gopa"], "gbb", 1)).board, [
    ".b.....",
    ".o.....",
    ".a.....",
    "gpbgopa",
  ]);
});

Deno.test("harvest: a burst cracks the stones beside it, but none at a corner and no bedrock", () => {
  const { board, score } = settled(dropping(["##.#...", "aa.###.", "======="], "agb", 2, 1));
  assert.deepEqual(board, ["..b....", "..g###.", "======="]);
  assert.equal(score, 30 + 3 * 10);
});

Deno.test("harvest: each step of a chain shows for half a second, and pays by its square", () => {
  const file = solo("harvest", { ...THREE_STEPS, until: 2000 });
  const clears = eventsOf(file).flatMap((event) =>
    event.kind === "clear" ? [[event.ms, event.points, event.attack]] : []
  );
  assert.deepEqual(clears, [[STEP_MS, 30, 0], [2 * STEP_MS, 120, 1], [3 * STEP_MS, 270, 1]]);
  assert.deepEqual(timesOf(file, "appear"), [0, 3 * STEP_MS]);
});

Deno.test("harvest: twelve fruits that empty the well pay 4,200 and send 12 rows", () => {
  const { board, score, attack } = settled(dropping(["ggg....", "ppp....", "bbb...."], "aaa", 5));
  assert.deepEqual([board, score, attack], [[], 1200 + 3000, 6 + 6]);
});

Deno.test("harvest: a piece that only bursts itself has not emptied the well", () => {
  const { board, score, attack } = settled(dropping([], "aaa", 3));
  assert.deepEqual([board, score, attack], [[], 30, 0]);
});

Deno.test("versus harvest: garbage waits three seconds, then falls on all columns but one", () => {
  const queue = ["gab", "pog", "abp"].map((fruits) => ({ shape: "I", fruits }));
  const file = versus("harvest", TWO_STEPS, { queue, inputs: [[3999, "hard"], [4000, "hard"]] }, 4000);
  assert.deepEqual([timesOf(file, "attack"), timesOf(file, "garbage", 1)], [[1000], [4000]]);
  const { board } = playerAt(file, 4000, 1),
    tops = range(7).map((x) => board.map((row) => row[x]).join("").replaceAll(".", "")[0]);
  assert.equal(tops.filter((top) => top === "#").length, 6);
});

Deno.test("versus harvest: a chain cancels what waits, and sends only the rest", () => {
  const answer = { ...THREE_STEPS, inputs: taps("hard", 1200) };
  const file = versus("harvest", TWO_STEPS, answer, 4000);
  assert.deepEqual([timesOf(file, "attack", 0), timesOf(file, "attack", 1)], [[1000], [1200 + 3 * STEP_MS]]);
});

Deno.test("versus harvest: a stone with no room loses the round", () => {
  const towers = { board: repeat(14, "#.....#"), queue: [{ shape: "I", fruits: "gab" }], inputs: taps("hard", 4000) };
  const { winner, ms } = stateAt(versus("harvest", TWO_STEPS, towers, 5000));
  assert.deepEqual([winner, ms], [0, 4000]);
});

Deno.test("versus harvest: the floor rises from two minutes, and ends a round of perfect play within five", () => {
  const seat = { queue: repeat(300, { shape: "I", fruits: "aaa" }), inputs: taps("hard ".repeat(300), 0, 1000) };
  const file = versus("harvest", seat, seat, 300_000), risesMs = timesOf(file, "floor");
  assert.deepEqual(risesMs.map((ms) => Math.floor(ms / 1000)), range(14).map((row) => 120 + 12 * row));
  assert.deepEqual([stateAt(file).ms, stateAt(file).winner], [risesMs.at(-1), "draw"]);
  assert.deepEqual(timesOf(solo("harvest", { ...seat, until: 150_000 }), "floor"), []);
});
