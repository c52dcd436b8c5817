import assert from "node:assert/strict";
import { cellsAt, greyLayer, isEven, placed, playerAt, range, repeat, solo, stateAt, tally } from "../support/games.ts";

Deno.test("five bricks are drawn evenly, and appear against the top of a 10 x 10 x 100 can", () => {
  const pieces = range(200).map((seed) => playerAt(solo("can", { seed })).piece!);
  const shapes = tally(pieces.map((piece) => piece.shape));
  assert.deepEqual([...shapes.keys()].sort(), ["bar", "bonus", "bracket", "cube", "star"]);
  assert.ok(isEven(shapes));
  assert.deepEqual(new Set(pieces.map((piece) => Math.max(...piece.cells.map(([, y]) => y)))), new Set([99]));
  for (const axis of [0, 2]) {
    assert.deepEqual(new Set(pieces.flatMap((piece) => piece.cells.map((cell) => cell[axis]))), new Set(range(10)));
  }
});

Deno.test("a brick appears in any orientation", () => {
  const directions = range(100).map((seed) => {
    const [first, second] = cellsAt(solo("can", { seed, queue: ["bar"] }));
    return String(second.map((value, axis) => value - first[axis]));
  });
  assert.equal(new Set(directions).size, 6);
});

Deno.test("a brick is drawn from every place, so one that lands on a tower ends the game though there is room", () => {
  const leftHalf = repeat(10, "#####.....").join("/");
  const outcomes = (height: number): Set<string> => {
    return new Set(
      range(12).map((seed) => stateAt(solo("can", { seed, board: repeat(height, leftHalf), queue: ["bonus"] })).status),
    );
  };
  assert.deepEqual(outcomes(98), new Set(["playing"]));
  assert.deepEqual(outcomes(99), new Set(["playing", "over"]));
  assert.deepEqual(outcomes(100), new Set(["playing", "over"]));
});

Deno.test("the game is over if a brick overlaps a cell or cannot fall one layer", () => {
  const status = (y: number): string => {
    return stateAt(solo("can", { board: [greyLayer(10, [0, 0])], queue: [placed("bonus", [5, y, 5])] })).status;
  };
  assert.deepEqual([0, 1, 2].map(status), ["over", "over", "playing"]);
});
