import assert from "node:assert/strict";
import { BRICK_SETS } from "../../src/modes/parts/bricks.ts";
import { readGame } from "../../src/record/read.ts";
import { boundsOf, type Cell, ORIENTATIONS, orientCell } from "../../src/sim/geometry.ts";
import { createRandom } from "../../src/sim/random.ts";
import { playerAt, range, solo, taps, type Values } from "../support/games.ts";

const SIDES: Cell[] = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];

/** The same for two groups of cubes only if one can be turned and moved onto the other. */
function likeness(cells: readonly Cell[]): string {
  return ORIENTATIONS.map((_, orientation) => {
    const turned = cells.map((cell) => orientCell(cell, orientation, [0, 0, 0])), { min } = boundsOf(turned);
    return turned.map((cell) => cell.map((at, axis) => at - min[axis]).join("")).sort().join();
  }).sort()[0];
}

function dealt(mode: string, options: Values): Set<string> {
  const { rules } = readGame({ mode, options }), random = createRandom(1, 0);
  return new Set(range(1000).map(() => rules.deal(random)[0].name));
}

Deno.test("the set `all` has each shape of up to five cubes once", () => {
  const grown = new Map<string, Cell[]>([["000", [[0, 0, 0]]]]);
  for (const cells of grown.values()) {
    if (cells.length === 5) continue;
    for (const added of cells.flatMap(([x, y, z]) => SIDES.map(([dx, dy, dz]): Cell => [x + dx, y + dy, z + dz]))) {
      if (!cells.some((cell) => cell.join() === added.join())) {
        grown.set(likeness([...cells, added]), [...cells, added]);
      }
    }
  }
  assert.equal(grown.size, 41);
  assert.deepEqual(BRICK_SETS.all.map(({ forms }) => likeness(forms[0].cells)).sort(), [...grown.keys()].sort());
});

Deno.test("Box, Orchard and versus deal the seven Soma bricks, and as many of all 41 as the box is wide for", () => {
  for (const [mode, options] of [["box", {}], ["orchard", {}], ["versus", { rules: "box" }]] as const) {
    const soma = dealt(mode, { ...options, size: 3, bricks: "soma" });
    assert.equal([...soma].sort().join(" "), "antiscrew corner ell ess screw tee tripod");
    assert.deepEqual([3, 4, 5].map((size) => dealt(mode, { ...options, size, bricks: "all" }).size), [36, 40, 41]);
  }
});

Deno.test("a game file can queue any of them, and the lowest box has room for it", () => {
  for (const { name, forms } of BRICK_SETS.all) {
    const { pieces, board } = playerAt(
      solo("box", { options: { size: 3, height: 6 }, queue: [name], inputs: taps("hard") }),
    );
    assert.deepEqual([pieces, board.join("").match(/[A-Z]/g)!.length], [1, forms[0].cells.length]);
  }
});
