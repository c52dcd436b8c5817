/** A piece's orientations in terms of columns, and the places where each can rest. */
import type { Dealt } from "../../sim/piece.ts";
import type { Shape } from "../../sim/shape.ts";
import { bitLength, lowBits, lowestBit } from "../bits.ts";
import { variantsOf } from "../variants.ts";
import { type Grid, planeOf, settle, type Stack } from "./columns.ts";

/** One look of a piece, measured from the lowest corner of its bounds. */
export interface Stamp {
  readonly orientation: number;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
  readonly cells: readonly { readonly column: number; readonly y: number; readonly plane: number }[];
}

/** A stamp with its corner in a column, at a height. */
export interface Spot {
  readonly stamp: Stamp;
  readonly column: number;
  readonly y: number;
}

export function stampsOf(grid: Grid, shape: Shape, { paint }: Dealt): Stamp[] {
  const { sameLook } = variantsOf(shape, paint), stamps: Stamp[] = [];
  shape.forms.forEach(({ cells, min, max }, orientation) => {
    if (sameLook[orientation] !== orientation) return;
    stamps.push({
      orientation,
      width: max[0] - min[0] + 1,
      height: max[1] - min[1] + 1,
      depth: max[2] - min[2] + 1,
      cells: cells.map((cell, i) => ({
        column: (cell[2] - min[2]) * grid.width + cell[0] - min[0],
        y: cell[1] - min[1],
        plane: planeOf(grid, paint[i]),
      })),
    });
  });
  return stamps;
}

/** Every spot where a stamp would rest, reachable or not; without `covered`, only those that it can drop into. */
export function spotsOn(grid: Grid, stack: Stack, stamps: readonly Stamp[], ceiling: number, covered: boolean): Spot[] {
  const spots: Spot[] = [];
  for (const stamp of stamps) {
    const underCeiling = lowBits(ceiling - stamp.height + 1);
    for (let z = 0; z + stamp.depth <= grid.depth; z++) {
      for (let x = 0; x + stamp.width <= grid.width; x++) {
        const column = z * grid.width + x;
        let blocked = 0;
        for (const cell of stamp.cells) blocked |= stack[column + cell.column] >> cell.y;
        let resting = underCeiling & (covered ? ~blocked & (blocked << 1 | 1) : 1 << bitLength(blocked));
        for (; resting !== 0; resting &= resting - 1) spots.push({ stamp, column, y: lowestBit(resting) });
      }
    }
  }
  return spots;
}

/** Whether a piece dropped into the spot leaves no gap beneath itself. */
export function isSnug(stack: Stack, { stamp: { cells }, column, y }: Spot): boolean {
  for (const cell of cells) {
    let support = bitLength(stack[column + cell.column]);
    for (const other of cells) if (other.column === cell.column && other.y < cell.y) support++;
    if (support !== y + cell.y) return false;
  }
  return true;
}

/** Makes `into` the stack after a lock in the spot, and answers how many cells that cleared. */
export function lockStamp(grid: Grid, stack: Stack, { stamp, column, y }: Spot, into: Stack): number {
  into.set(stack);
  for (const cell of stamp.cells) {
    into[column + cell.column] |= 1 << y + cell.y;
    into[cell.plane + column + cell.column] |= 1 << y + cell.y;
  }
  return settle(grid, into);
}
