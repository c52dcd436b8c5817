/** What Fruit and Classic share: the shapes, where they appear and how they turn. */
import assert from "node:assert/strict";
import {
  boards,
  cells,
  cellsAt,
  isEven,
  offset,
  placed,
  playerAt,
  range,
  repeat,
  solo,
  stateAt,
  tally,
  taps,
} from "../support/games.ts";

const SHAPES = {
  I: cells("(-2,0) (-1,0) (0,0) (1,0)"),
  S: cells("(-1,-1) (0,-1) (0,0) (1,0)"),
  Z: cells("(1,-1) (0,-1) (0,0) (-1,0)"),
  L: cells("(-1,-1) (-1,0) (0,0) (1,0)"),
  J: cells("(1,-1) (1,0) (0,0) (-1,0)"),
  T: cells("(-1,0) (0,-1) (0,0) (1,0)"),
};

for (const [mode, dealt] of [["fruit", "IJLSTZ"], ["classic", "IJLOSTZ"]]) {
  Deno.test(`${mode}: every shape takes four true quarter turns about its pivot, either way`, () => {
    for (const [shape, listed] of Object.entries(SHAPES)) {
      let expected = listed;
      for (const turns of range(5)) {
        const turnedBy = (actions: string): number[][] => {
          return cellsAt(solo(mode, { queue: [placed(shape, [4, 9])], inputs: taps(`left right ${actions}`) }));
        };
        assert.deepEqual(cellsAt(solo(mode, { queue: [placed(shape, [4, 9], turns)] })), offset(expected, [4, 9]));
        assert.deepEqual(turnedBy("ccw ".repeat(turns)), offset(expected, [4, 9]));
        assert.deepEqual(turnedBy("cw ".repeat(4 - turns)), offset(expected, [4, 9]));
        expected = expected.map(([x, y]) => [-y, x]);
      }
    }
  });

  Deno.test(`${mode}: the shapes ${dealt} are drawn evenly, each whatever came before`, () => {
    const pairs = range(1000).map((seed) =>
      [0, 1].map((ms) => playerAt(solo(mode, { seed, inputs: [[1, "hard"]] }), ms + ms * 900).piece!.shape).join("")
    );
    const first = tally(pairs.map((pair) => pair[0]));
    assert.equal([...first.keys()].sort().join(""), dealt);
    assert.equal(tally(pairs).size, dealt.length ** 2);
    assert.ok(isEven(first) && isEven(tally(pairs)));
  });
}

Deno.test("the O stays where it is when it turns", () => {
  for (const turn of ["cw", "ccw"]) {
    assert.deepEqual(
      cellsAt(solo("classic", { queue: [placed("O", [4, 9])], inputs: taps(turn) })),
      cells("(3,9) (4,9) (3,8) (4,8)"),
    );
  }
});

Deno.test("a piece appears against the top, evenly over every orientation and column", () => {
  const starts = range(700).map((seed) => cellsAt(solo("classic", { seed, queue: ["T"] })));
  assert.deepEqual(new Set(starts.map((start) => Math.max(...start.map(([, y]) => y)))), new Set([19]));
  const counts = tally(starts.map(String));
  assert.equal(counts.size, 8 + 9 + 8 + 9);
  assert.ok(isEven(counts));
});

Deno.test("a piece appears only where it fits, even if it cannot fall, and the game is over where none does", () => {
  const board = ["##....####", ...repeat(19, "#########.")];
  for (const seed of range(10)) {
    assert.deepEqual(
      cellsAt(solo("classic", { seed, board, queue: ["I"] })).sort(),
      cells("(2,19) (3,19) (4,19) (5,19)"),
    );
  }
  const { status, ms, players } = stateAt(solo("classic", { board, queue: ["T"], until: 1000 }));
  assert.deepEqual([status, ms, players[0].piece], ["over", 0, null]);
});

Deno.test("a turn that would cross the top first moves the piece down just enough", () => {
  const turned = (turn: string, board: string[] = []): number[][] => {
    return cellsAt(solo("classic", { board, queue: [placed("I", [4, 19])], inputs: taps(turn) }));
  };
  assert.deepEqual(turned("ccw"), cells("(4,16) (4,17) (4,18) (4,19)"));
  assert.deepEqual(turned("cw"), cells("(4,19) (4,18) (4,17) (4,16)"));
  assert.deepEqual(turned("cw", repeat(17, "....#.....")), cells("(2,19) (3,19) (4,19) (5,19)"));
});

Deno.test("a turn into a wall or the floor is refused, and not even kicks lift the piece", () => {
  const stays = (kicks: boolean, at: number[], turns: number): void => {
    const start = { options: { kicks }, queue: [placed("I", at, turns)] };
    assert.deepEqual(cellsAt(solo("classic", { ...start, inputs: taps("ccw") })), cellsAt(solo("classic", start)));
  };
  stays(false, [0, 9], 1);
  stays(false, [4, 0], 0);
  stays(true, [4, 0], 0);
});

Deno.test("with kicks a turn is tried 1 right, 1 left, 2 right and 2 left, and then refused", () => {
  const blocked = boards("....#..... ....##.... ...###.... ...####... ..#####...");
  const turned = blocked.map((board) => {
    return cellsAt(
      solo("fruit", { options: { kicks: true }, board, queue: [placed("I", [4, 2])], inputs: taps("ccw") }),
    )[0];
  });
  assert.deepEqual(turned, [[5, 0], [3, 0], [6, 0], [2, 0], [2, 2]]);
});
