/** Modern turns, against tables and arithmetic that are written out again here. */
import assert from "node:assert/strict";
import { cells, cellsAt, offset, placed, range, solo, taps } from "../support/games.ts";

const SHAPES: Record<string, number[][]> = {
  I: cells("(-1,0)(0,0)(1,0)(2,0)"),
  T: cells("(-1,0)(0,0)(1,0)(0,1)"),
  L: cells("(-1,0)(0,0)(1,0)(1,1)"),
  J: cells("(-1,0)(0,0)(1,0)(-1,1)"),
  S: cells("(-1,0)(0,0)(0,1)(1,1)"),
  Z: cells("(-1,1)(0,1)(0,0)(1,0)"),
};

/** For J, L, S, T and Z, and then for I. */
const CLOCKWISE = {
  "0R": ["(-1,0)(-1,1)(0,-2)(-1,-2)", "(-2,0)(1,0)(-2,-1)(1,2)"],
  "R2": ["(1,0)(1,-1)(0,2)(1,2)", "(-1,0)(2,0)(-1,2)(2,-1)"],
  "2L": ["(1,0)(1,1)(0,-2)(1,-2)", "(2,0)(-1,0)(2,1)(-1,-2)"],
  "L0": ["(-1,0)(-1,-1)(0,2)(-1,2)", "(1,0)(-2,0)(1,-2)(-2,1)"],
};

const HALF = {
  "02": ["(0,1)(1,1)(-1,1)(1,0)(-1,0)", "(0,1)"],
  "20": ["(0,-1)(-1,-1)(1,-1)(-1,0)(1,0)", "(0,-1)"],
  "RL": ["(1,0)(1,2)(1,1)(0,2)(0,1)", "(1,0)"],
  "LR": ["(-1,0)(-1,2)(-1,1)(0,2)(0,1)", "(-1,0)"],
};

const AT = [4, 5];
const CCW_TURNS_TO = "0L2R";

interface Table {
  readonly action: string;
  readonly from: string;
  readonly to: string;
  readonly kicks: number[][];
}

function tablesFor(column: number): Table[] {
  return [
    ...Object.entries(CLOCKWISE).flatMap(([[from, to], lists]) => [
      { action: "cw", from, to, kicks: cells(lists[column]) },
      { action: "ccw", from: to, to: from, kicks: cells(lists[column]).map(([x, y]) => [-x, -y]) },
    ]),
    ...Object.entries(HALF).map(([[from, to], lists]) => ({ action: "flip", from, to, kicks: cells(lists[column]) })),
  ];
}

function cellsIn(shape: string, state: string): number[][] {
  const [cx, cy] = shape === "I" ? [0.5, -0.5] : [0, 0];
  const turned = range(CCW_TURNS_TO.indexOf(state)).reduce(
    (list) => list.map(([x, y]) => [cx - (y - cy), cy + (x - cx)]),
    SHAPES[shape],
  );
  return offset(turned, AT);
}

/** Turns the piece in solid rock, hollow only where it starts and at `open`. */
function turnedInRock(shape: string, { action, from }: Table, open: number[][]): number[][] {
  const hollow = new Set([...cellsIn(shape, from), ...open].map(String));
  const board = range(12).reverse().map((y) => range(10).map((x) => hollow.has(`${x},${y}`) ? "." : "#").join(""));
  return cellsAt(
    solo("marathon", { board, queue: [placed(shape, AT, CCW_TURNS_TO.indexOf(from))], inputs: taps(action) }),
  );
}

for (const [column, shapes] of ["JLSTZ", "I"].entries()) {
  for (const table of tablesFor(column)) {
    Deno.test(`${shapes} from ${table.from} to ${table.to}: each kick is taken when forced, in order, and no other`, () => {
      const tries = [[0, 0], ...table.kicks], forced = new Set<number>();
      for (const shape of shapes) {
        const start = cellsIn(shape, table.from),
          landings = tries.map((kick) => offset(cellsIn(shape, table.to), kick));
        const firstThatFits = (open: number[][]): number => {
          const hollow = new Set([...start, ...open].map(String));
          return landings.findIndex((landing) => landing.every((cell) => hollow.has(String(cell))));
        };
        const strays = range(25).map((i) => offset(cellsIn(shape, table.to), [i % 5 - 2, Math.floor(i / 5) - 2]));
        for (const open of [[], ...strays, ...landings.map((_, i) => landings.slice(i).flat())]) {
          const taken = firstThatFits(open);
          assert.deepEqual(turnedInRock(shape, table, open), landings[taken] ?? start, `${shape}, kick ${taken}`);
          forced.add(taken);
        }
      }
      // A half turn's one kick puts the I back on the cells it left, so that turn is never refused.
      const refusals = shapes === "I" && table.action === "flip" ? [] : [-1];
      assert.deepEqual(forced, new Set([...refusals, ...range(tries.length)]));
    });
  }
}

Deno.test("a piece appears flat with its origin at (4, 20), and drops one row at once", () => {
  for (const [shape, listed] of Object.entries({ ...SHAPES, O: cells("(0,0)(1,0)(0,1)(1,1)") })) {
    assert.deepEqual(cellsAt(solo("marathon", { queue: [shape] })), offset(listed, [4, 19]));
    assert.deepEqual(cellsAt(solo("marathon", { queue: [placed(shape, [4, 20])] })), offset(listed, [4, 20]));
  }
});

Deno.test("the modern O stays where it is", () => {
  for (const turn of ["cw", "ccw", "flip"]) {
    assert.deepEqual(
      cellsAt(solo("marathon", { queue: [placed("O", [0, 0])], inputs: taps(turn) })),
      cells("(0,0)(1,0)(0,1)(1,1)"),
    );
  }
});
