import assert from "node:assert/strict";
import {
  cellsAt,
  type Entry,
  type GameFile,
  placed,
  playerAt,
  solo,
  stateAt,
  taps,
  timesOf,
} from "../support/games.ts";

/** A T whose third cell, the pivot, starts at (4, 15). */
function steer(inputs: Entry[], until?: number): GameFile {
  return solo("classic", { queue: [placed("T", [4, 15])], inputs, until });
}

function columns(file: GameFile, ...times: number[]): number[] {
  return times.map((ms) => cellsAt(file, ms)[2][0]);
}

Deno.test("a direction moves at once, repeats after 167 ms and then every 33 ms up to the wall", () => {
  const file = steer([[10, "+right"]], 700);
  assert.deepEqual(timesOf(file, "shift"), [10, 177, 210, 243]);
  assert.deepEqual(columns(file, 9, 10, 176, 177, 700), [4, 5, 5, 6, 8]);
});

Deno.test("a release comes before the repeat of its own tick", () => {
  assert.deepEqual(timesOf(steer([[10, "+left"], [177, "-left"]], 700), "shift"), [10]);
  assert.deepEqual(timesOf(steer([[10, "+left"], [178, "-left"]], 700), "shift"), [10, 177]);
});

Deno.test("a tap counts however short it is, even at 0 ms and three times in a tick", () => {
  assert.deepEqual(columns(steer(taps("left left left")), 0, 700), [1, 1]);
});

Deno.test("the inputs of one tick act in the order given", () => {
  assert.deepEqual(playerAt(steer(taps("left hard", 5))).board, ["..TTT.....", "...T......"]);
  assert.deepEqual(playerAt(steer(taps("hard left", 5))).board, ["...TTT....", "....T....."]);
});

Deno.test("auto-shift comes before the fall, so a piece slides off a ledge in the tick that would lock it", () => {
  const file = solo("classic", {
    board: ["#####....."],
    queue: [placed("O", [4, 2])],
    inputs: [[633, "+right"]],
    until: 800,
  });
  assert.deepEqual(cellsAt(file), [[5, 1], [6, 1], [5, 0], [6, 0]]);
});

Deno.test("pressing what is down, or releasing what is up, does nothing", () => {
  const plain = steer([[10, "+right"]], 200);
  const noisy = steer([[5, "-right"], [10, "+right"], [50, "+right"], [60, "-left"]], 200);
  assert.deepEqual(stateAt(noisy), stateAt(plain));
});

Deno.test("of opposite directions the later wins, and the earlier resumes when it is released", () => {
  const file = steer([[0, "+left"], [100, "+right"], [400, "-right"]]);
  assert.deepEqual(columns(file, 0, 100, 266, 267, 399, 432, 700), [3, 4, 4, 5, 8, 7, 1]);
});

Deno.test("tapping Left does not kill a held Right: one step left, then back to the wall", () => {
  const file = steer([[0, "+right"], [500, "+left"], [530, "-left"]]);
  assert.deepEqual(columns(file, 499, 500, 529, 563), [8, 7, 7, 8]);
});

Deno.test("a held direction carries on with the next piece", () => {
  const queue = [placed("T", [4, 15]), placed("T", [4, 15])];
  const file = solo("classic", { queue, inputs: [[0, "+right"], [400, "hard"]] });
  assert.deepEqual(columns(file, 400, 431, 464), [4, 5, 6]);
});

Deno.test("directions on two axes repeat side by side in 3D, and only opposites overrule", () => {
  const held = (...inputs: Entry[]): number[][] => {
    return cellsAt(solo("can", { queue: [placed("bonus", [5, 50, 5])], inputs, until: 200 }));
  };
  assert.deepEqual(held([0, "+left"], [0, "+toward"]), [[2, 50, 8]]);
  assert.deepEqual(held([0, "+toward"], [0, "+away"]), [[5, 50, 3]]);
});

Deno.test("turns, hard drop and hold never repeat", () => {
  const held = (mode: string, action: string): GameFile =>
    solo(mode, { queue: ["T"], inputs: [[900, `+${action}`]], until: 2900 });
  for (const turn of ["cw", "ccw", "flip"]) assert.deepEqual(timesOf(held("marathon", turn), "turn"), [900]);
  for (const mode of ["classic", "marathon"]) assert.equal(playerAt(held(mode, "hard")).pieces, 1);
  const holding = solo("marathon", { inputs: [[0, "+hold"], [10, "hard"]], until: 2000 });
  assert.deepEqual(timesOf(holding, "hold"), [0]);
});

Deno.test("a piece stops whole when any of its cells is stopped", () => {
  const file = solo("classic", { board: ["..#......."], queue: [placed("T", [4, 1])], inputs: taps("left left left") });
  assert.deepEqual(cellsAt(file), [[2, 1], [3, 0], [3, 1], [4, 1]]);
  const dropped = solo("classic", { board: ["..#......."], queue: [placed("I", [4, 9])], inputs: taps("hard") });
  assert.deepEqual(playerAt(dropped).board, ["..IIII....", "..#......."]);
});
