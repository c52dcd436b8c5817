import assert from "node:assert/strict";
import { type Cell, ORIENTATIONS, orientCell, type Turn, turnOrientation, TURNS } from "../../src/sim/geometry.ts";
import { range } from "../support/game_file.ts";

const ORIGIN: Cell = [0, 0, 0];

function after(orientation: number, ...turns: Turn[]): number {
  return turns.reduce(turnOrientation, orientation);
}

Deno.test("quarter turns reach 24 different orientations and no more", () => {
  const reached = new Set([0]);
  for (const orientation of reached) for (const turn of TURNS) reached.add(after(orientation, turn));
  assert.deepEqual([...reached].sort((a, b) => a - b), range(24));
  assert.equal(new Set(range(24).map((orientation) => String(orientCell([1, 2, 3], orientation, ORIGIN)))).size, 24);
});

Deno.test("no orientation is a mirror image", () => {
  for (const [a, b, c] of ORIENTATIONS) {
    const cross = range(3).map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3] + 0);
    assert.deepEqual(cross, c);
  }
});

Deno.test("four turns return home, a turn back undoes one, and two make a half turn", () => {
  for (const start of range(24)) {
    for (const [turn, back] of [["ccw", "cw"], ["ccwX", "cwX"], ["ccwY", "cwY"]] as const) {
      assert.notEqual(after(start, turn, turn), start);
      assert.equal(after(start, turn, turn, turn, turn), start);
      assert.equal(after(start, turn, back), start);
    }
    assert.equal(after(start, "flip"), after(start, "cw", "cw"));
  }
});

Deno.test("a turn is about the world's axis, seen from its positive end, however the piece lies", () => {
  for (const start of range(24)) {
    const [x, y, z] = orientCell([1, 2, 3], start, ORIGIN);
    const turned = (turn: Turn): Cell => orientCell([1, 2, 3], after(start, turn), ORIGIN);
    assert.deepEqual([turned("ccw"), turned("ccwX"), turned("ccwY")], [[-y, x, z], [x, -z, y], [z, y, -x]]);
  }
});
