/** A quick first look at a brick's spots, which keeps those where it lies low and touches most. */
import { bitLength, lowestBit } from "../bits.ts";
import type { Site } from "./outlook.ts";
import type { Spot } from "./stamps.ts";

/** For a face that touches at the side, one that touches above or beneath, and each layer of height. */
const SIDE = 2, END = 4, HEIGHT = -1;
const LONGEST_BRICK = 5;
const WALL = -1;

/** For each empty cell, 32 to a column. */
const promise = new Int32Array(128 * 32);

function notePromise({ footprint: { width, depth }, stack, ceiling }: Site): void {
  let filled = 0;
  for (let column = 0; column < stack.length; column++) filled |= stack[column];
  const top = Math.min(ceiling, bitLength(filled) + LONGEST_BRICK);
  for (let z = 0, column = 0; z < depth; z++) {
    for (let x = 0; x < width; x++, column++) {
      const left = x > 0 ? stack[column - 1] : WALL, right = x < width - 1 ? stack[column + 1] : WALL;
      const back = z > 0 ? stack[column - width] : WALL, front = z < depth - 1 ? stack[column + width] : WALL;
      const beneath = stack[column] << 1 | 1, above = stack[column] >> 1;
      for (let y = lowestBit(~stack[column]); y < top; y++) {
        const sides = (left >> y & 1) + (right >> y & 1) + (back >> y & 1) + (front >> y & 1);
        promise[column * 32 + y] = SIDE * sides + END * ((beneath >> y & 1) + (above >> y & 1)) + HEIGHT * y;
      }
    }
  }
}

export function shortlist(site: Site, spots: Spot[], count: number): Spot[] {
  if (spots.length <= count) return spots;
  notePromise(site);
  const kept: Spot[] = [], values: number[] = [];
  for (const spot of spots) {
    const { stamp: { cells }, column, y } = spot;
    let value = 0;
    for (let i = 0; i < cells.length; i++) value += promise[(column + cells[i].column) * 32 + y + cells[i].y];
    if (kept.length === count && value <= values[count - 1]) continue;
    let at = Math.min(kept.length, count - 1);
    for (; at > 0 && values[at - 1] < value; at--) {
      kept[at] = kept[at - 1];
      values[at] = values[at - 1];
    }
    kept[at] = spot;
    values[at] = value;
  }
  return kept;
}
