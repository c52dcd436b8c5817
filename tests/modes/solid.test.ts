/** What the 3D modes share: bricks, moves, turns and full layers. */
import assert from "node:assert/strict";
import {
  boards,
  cells,
  cellsAt,
  type GameFile,
  greyLayer,
  offset,
  placed,
  playerAt,
  range,
  repeat,
  solo,
  taps,
} from "../support/games.ts";

const BRICKS = {
  bonus: "(0,0,0)",
  bar: "(-2,0,0) (-1,0,0) (0,0,0) (1,0,0)",
  bracket: "(0,0,0) (1,0,0) (2,0,0) (0,1,0) (0,2,0)",
  duo: "(0,0,0) (1,0,0)",
  trio: "(-1,0,0) (0,0,0) (1,0,0)",
  corner: "(1,0,0) (0,0,0) (0,1,0)",
  square: "(0,0,0) (1,0,0) (0,1,0) (1,1,0)",
  ell: "(-1,-1,0) (-1,0,0) (0,0,0) (1,0,0)",
  tee: "(-1,0,0) (0,-1,0) (0,0,0) (1,0,0)",
  ess: "(-1,-1,0) (0,-1,0) (0,0,0) (1,0,0)",
  tripod: "(1,0,0) (0,1,0) (0,0,0) (0,0,1)",
  screw: "(1,0,0) (0,0,0) (0,1,0) (0,1,1)",
  antiscrew: "(1,0,0) (0,0,0) (0,1,0) (0,1,-1)",
};

const QUARTER_TURNS: [string, string, (cell: number[]) => number[]][] = [
  ["ccw", "cw", ([x, y, z]) => [-y, x, z]],
  ["ccwX", "cwX", ([x, y, z]) => [x, -z, y]],
  ["ccwY", "cwY", ([x, y, z]) => [z, y, -x]],
];

function steered(shape: string, at: number[], actions: string, turns = 0, board: string[] = []): number[][] {
  return cellsAt(solo("box", { board, queue: [placed(shape, at, turns)], inputs: actions ? taps(actions) : [] }));
}

Deno.test("every brick has its listed cells, and turns about its pivot on all three axes", () => {
  for (const [shape, text] of Object.entries(BRICKS)) {
    for (const [turn, back, turnCell] of QUARTER_TURNS) {
      let expected = cells(text);
      for (const count of range(5)) {
        assert.deepEqual(steered(shape, [2, 5, 2], `${turn} `.repeat(count)), offset(expected, [2, 5, 2]));
        assert.deepEqual(steered(shape, [2, 5, 2], `${back} `.repeat(4 - count)), offset(expected, [2, 5, 2]));
        expected = expected.map(turnCell);
      }
    }
  }
});

Deno.test("the cube and the star fill the same cells however they turn", () => {
  const cube = cells("(0,0,0) (0,0,1) (0,1,0) (0,1,1) (1,0,0) (1,0,1) (1,1,0) (1,1,1)");
  const star = cells("(-1,0,0) (0,-1,0) (0,0,-1) (0,0,0) (0,0,1) (0,1,0) (1,0,0)");
  for (const actions of ["", "ccw", "cwX", "ccwY", "cw ccwX cwY"]) {
    assert.deepEqual(steered("cube", [2, 5, 2], actions).sort(), offset(cube, [2, 5, 2]));
    assert.deepEqual(steered("star", [2, 5, 2], actions).sort(), offset(star, [2, 5, 2]));
  }
});

Deno.test("a queued brick is turned about z before it appears", () => {
  assert.deepEqual(steered("screw", [2, 5, 2], "", 1), cells("(2,6,2) (2,5,2) (1,5,2) (1,5,3)"));
});

Deno.test("away is toward z 0, toward is the other way, and walls stop both", () => {
  const moved = ["left", "right", "away", "toward"].flatMap((way) => steered("bonus", [1, 5, 3], `${way} ${way}`));
  assert.deepEqual(moved, cells("(0,5,3) (3,5,3) (1,5,1) (1,5,4)"));
});

Deno.test("a turn across a wall or the top first moves the brick inside, just enough", () => {
  assert.deepEqual(steered("bar", [0, 5, 2], "cw", 1), cells("(0,5,2) (1,5,2) (2,5,2) (3,5,2)"));
  assert.deepEqual(steered("bar", [4, 5, 2], "cw", 1), cells("(1,5,2) (2,5,2) (3,5,2) (4,5,2)"));
  assert.deepEqual(steered("bar", [2, 5, 0], "ccwY"), cells("(2,5,3) (2,5,2) (2,5,1) (2,5,0)"));
  assert.deepEqual(steered("bar", [2, 5, 4], "ccwY"), cells("(2,5,4) (2,5,3) (2,5,2) (2,5,1)"));
  assert.deepEqual(steered("bar", [2, 9, 2], "cw"), cells("(2,9,2) (2,8,2) (2,7,2) (2,6,2)"));
});

Deno.test("a turn into the floor or into cells is refused", () => {
  assert.deepEqual(steered("bar", [2, 1, 2], "ccw"), steered("bar", [2, 1, 2], ""));
  const post = repeat(6, "...../...../...#./...../.....");
  assert.deepEqual(steered("bar", [0, 5, 2], "cw", 1, post), steered("bar", [0, 5, 2], "", 1, post));
});

Deno.test("a full layer vanishes after 200 ms and everything above moves down", () => {
  const [before, after] = boards(`
    A../.../...  .../.../...
    ###/###/#.#  A../.../...
    .##/###/###  .##/###/###`);
  const file = solo("box", {
    options: { size: 3 },
    board: before,
    queue: [placed("bonus", [1, 5, 2])],
    inputs: taps("hard"),
  });
  assert.deepEqual([playerAt(file, 199).lines, playerAt(file, 199).piece], [0, null]);
  assert.deepEqual([playerAt(file, 200).lines, playerAt(file, 200).board], [1, after]);
});

for (const [mode, size] of [["can", 10], ["box", 5]] as const) {
  const clearing = (layers: number): GameFile => {
    const board = [greyLayer(size, [0, 0]), ...repeat(layers - 1, greyLayer(size))];
    return solo(mode, {
      options: { level: 3 },
      board,
      queue: [placed("bonus", [0, 9, 0])],
      inputs: taps("hard"),
      until: 200,
    });
  };

  Deno.test(`${mode}: layers score 5, 20, 60, 150 and then 100 more each, times the level before the clear`, () => {
    const scores = range(6, 1).map((layers) => playerAt(clearing(layers)).score);
    assert.deepEqual(scores, [5, 20, 60, 150, 250, 350].map((points) => 3 * points));
  });

  Deno.test(`${mode}: the level rises every 5 layers`, () => {
    assert.deepEqual([4, 5].map((layers) => playerAt(clearing(layers)).level), [3, 4]);
  });
}
