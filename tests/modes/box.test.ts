import assert from "node:assert/strict";
import {
  cellsAt,
  greyLayer,
  placed,
  playerAt,
  range,
  repeat,
  solo,
  stateAt,
  taps,
  type Values,
} from "../support/games.ts";

for (const mode of ["box", "orchard"]) {
  const dealt = (options: Values): string => {
    return [...new Set(range(80).map((seed) => playerAt(solo(mode, { seed, options })).piece!.shape))].sort().join(" ");
  };

  Deno.test(`${mode}: each set deals its own bricks`, () => {
    assert.equal(dealt({}), "bar bonus corner duo ell ess square tee trio");
    assert.equal(dealt({ bricks: "solid" }), "antiscrew bar corner ell ess screw square tee trio tripod");
    assert.equal(dealt({ bricks: "can", size: 4 }), "bar bonus bracket cube star");
  });

  Deno.test(`${mode}: bricks too wide for the box are left out`, () => {
    assert.equal(dealt({ size: 3 }), "bonus corner duo ell ess square tee trio");
    assert.equal(dealt({ size: 3, bricks: "can" }), "bonus bracket cube star");
  });

  Deno.test(`${mode}: a brick appears only where it fits and can fall, and the game is over where there is none`, () => {
    const options = { size: 3, height: 6 };
    const board = [greyLayer(3, [0, 0], [2, 1]), ...repeat(5, greyLayer(3, [2, 1]))];
    for (const seed of range(10)) {
      assert.deepEqual(cellsAt(solo(mode, { seed, options, board, queue: ["bonus"] })), [[2, 5, 1]]);
    }
    assert.equal(stateAt(solo(mode, { options, board, queue: ["corner"] })).status, "over");
  });

  Deno.test(`${mode}: a queued bar that is too wide stands upright and cannot be laid down`, () => {
    const start = { options: { size: 3 }, queue: ["bar"] };
    const upright = cellsAt(solo(mode, start));
    assert.deepEqual(upright.map(([, y]) => y).sort(), [6, 7, 8, 9]);
    assert.deepEqual(cellsAt(solo(mode, { ...start, inputs: taps("cw cwX") })), upright);
  });
}

function afterLayers(mode: string, layers: number, options: Values = {}): [string, number] {
  const board = repeat(layers, greyLayer(5));
  const { status, ms } = stateAt(
    solo(mode, {
      options: { height: 20, ...options },
      board,
      queue: [placed("bonus", [0, 19, 0])],
      inputs: taps("hard"),
      until: 300,
    }),
  );
  return [status, ms];
}

Deno.test("reaching the goal, 10 layers unless chosen, wins Box as the clear ends", () => {
  assert.deepEqual(afterLayers("box", 9), ["playing", 300]);
  assert.deepEqual(afterLayers("box", 10), ["won", 200]);
  assert.deepEqual(afterLayers("box", 3, { goal: 2 }), ["won", 200]);
});

Deno.test("goal 0 is endless, as Orchard is unless given a goal", () => {
  assert.deepEqual(afterLayers("box", 12, { goal: 0 }), ["playing", 300]);
  assert.deepEqual(afterLayers("orchard", 12), ["playing", 300]);
  assert.deepEqual(afterLayers("orchard", 2, { goal: 2 }), ["won", 200]);
});
