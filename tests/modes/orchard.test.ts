import assert from "node:assert/strict";
import { boards, cellsAt, greyLayer, placed, playerAt, repeat, solo, taps } from "../support/games.ts";

/** Drops one grape in the back left corner. `drawing` is the board before, and once all has cleared. */
function assertDrop(points: number, drawing: string): void {
  const [before, after] = boards(drawing);
  const queue = [placed("bonus", [0, 9, 0], 0, "g")];
  const { board, score } = playerAt(
    solo("orchard", { options: { size: 3 }, board: before, queue, inputs: taps("hard"), until: 700 }),
  );
  assert.deepEqual({ board, score }, { board: after, score: points });
}

Deno.test("three along any axis vanish", () => {
  assertDrop(30, ".gg/a../...  .../a../...");
  assertDrop(30, ".a./g../g..  .a./.../...");
  assertDrop(
    30,
    `
    g../.../...  .../.../...
    g../.../..a  .../.../..a`,
  );
});

Deno.test("diagonals do not count", () => {
  assertDrop(0, ".../.g./..g  g../.g./..g");
  assertDrop(
    0,
    `
    ..g/.../g..  ..g/.../g..
    .g./g../...  .g./g../...
    .../.../...  g../.../...`,
  );
});

Deno.test("a run does not wrap from one row or layer to the next", () => {
  assertDrop(0, "..a/aa./...  g.a/aa./...");
  assertDrop(
    0,
    `
    .a./.../...  .a./.../...
    .../.a./.a.  g../.a./.a.`,
  );
});

Deno.test("a fruit in two runs counts once, and a full layer adds 100", () => {
  assertDrop(150, ".gg/g##/g##  .../.../...");
});

Deno.test("the second step of a chain scores double", () => {
  assertDrop(
    30 + 60,
    `
    ..a/.../...  .../.../...
    .gg/..a/.ba  .../.../.b.`,
  );
});

Deno.test("the level rises with every 1,000 points, not with layers", () => {
  const level = (layers: number): number => {
    return playerAt(
      solo("orchard", {
        options: { height: 20 },
        board: repeat(layers, greyLayer(5)),
        queue: ["bonus"],
        inputs: taps("hard"),
        until: 200,
      }),
    ).level;
  };
  assert.deepEqual([9, 10].map(level), [1, 2]);
});

Deno.test("a cube stays where it is when it turns, but its fruits go round", () => {
  const start = { queue: [placed("cube", [1, 5, 1], 0, "gabpogab")] };
  const before = cellsAt(solo("orchard", start)), after = cellsAt(solo("orchard", { ...start, inputs: taps("ccw") }));
  assert.deepEqual([before[0], after[0]], [[1, 5, 1], [2, 5, 1]]);
  assert.deepEqual(after.sort(), before.sort());
});
