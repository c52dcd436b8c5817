/** A piece's orientations in terms of columns, and the places where each can rest. */
import type { Cell } from "../../../sim/geometry.ts";
import type { Dealt } from "../../../sim/piece.ts";
import type { Shape } from "../../../sim/shape.ts";
import { bitLength, lowBits, lowestBit } from "../bits.ts";
import { variantsOf } from "../../driving/variants.ts";
import { type Columns, type Footprint, planeOf, settle } from "./columns.ts";

interface StampCell {
  readonly column: number;
  readonly y: number;
  /** The height of the stamp's lowest cell in this column. */
  readonly underside: number;
  readonly plane: number;
}

/** One look of a piece, measured from the lowest corner of its bounds. */
export interface Stamp {
  readonly orientation: number;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
  readonly cells: readonly StampCell[];
}

/** A stamp with its corner in a column, at a height. */
export interface Spot {
  readonly stamp: Stamp;
  readonly column: number;
  readonly y: number;
}

function undersideOf(cells: readonly Cell[], cell: Cell): number {
  let lowest = cell[1];
  for (const other of cells) if (other[0] === cell[0] && other[2] === cell[2]) lowest = Math.min(lowest, other[1]);
  return lowest;
}

export function stampsOf(footprint: Footprint, shape: Shape, { paint }: Dealt): Stamp[] {
  const { sameLook } = variantsOf(shape, paint), stamps: Stamp[] = [];
  shape.forms.forEach(({ cells, min, max }, orientation) => {
    if (sameLook[orientation] !== orientation) return;
    stamps.push({
      orientation,
      width: max[0] - min[0] + 1,
      height: max[1] - min[1] + 1,
      depth: max[2] - min[2] + 1,
      cells: cells.map((cell, i) => ({
        column: (cell[2] - min[2]) * footprint.width + cell[0] - min[0],
        y: cell[1] - min[1],
        underside: undersideOf(cells, cell) - min[1],
        plane: planeOf(footprint, paint[i]),
      })),
    });
  });
  return stamps;
}

/** Answers, as bits, the heights at which a stamp may be put with its corner in the column. */
export type Landing = (stack: Columns, stamp: Stamp, column: number) => number;

export function blockedHeights(stack: Columns, { cells }: Stamp, column: number): number {
  let blocked = 0;
  for (let i = 0; i < cells.length; i++) blocked |= stack[column + cells[i].column] >> cells[i].y;
  return blocked;
}

/** Wherever it would rest, whether or not it can get there. */
export const resting: Landing = (stack, stamp, column) => {
  const blocked = blockedHeights(stack, stamp, column);
  return ~blocked & (blocked << 1 | 1);
};

export const dropped: Landing = (stack, stamp, column) => 1 << bitLength(blockedHeights(stack, stamp, column));

/** Dropped, if that leaves no gap beneath it. */
export const snug: Landing = (stack, { cells }, column) => {
  const y = bitLength(stack[column + cells[0].column]) - cells[0].underside;
  for (let i = 1; i < cells.length; i++) {
    if (bitLength(stack[column + cells[i].column]) - cells[i].underside !== y) return 0;
  }
  return 1 << y;
};

export function spotsOn(
  footprint: Footprint,
  stack: Columns,
  stamps: readonly Stamp[],
  ceiling: number,
  landing: Landing,
): Spot[] {
  const spots: Spot[] = [];
  for (const stamp of stamps) {
    const underCeiling = lowBits(ceiling - stamp.height + 1);
    for (let z = 0; z + stamp.depth <= footprint.depth; z++) {
      for (let x = 0; x + stamp.width <= footprint.width; x++) {
        const column = z * footprint.width + x;
        for (let heights = underCeiling & landing(stack, stamp, column); heights !== 0; heights &= heights - 1) {
          spots.push({ stamp, column, y: lowestBit(heights) });
        }
      }
    }
  }
  return spots;
}

/** Makes `into` the stack after a lock in the spot, and answers how many cells that cleared. */
export function lockStamp(footprint: Footprint, stack: Columns, { stamp, column, y }: Spot, into: Columns): number {
  into.set(stack);
  for (const cell of stamp.cells) {
    into[column + cell.column] |= 1 << y + cell.y;
    into[cell.plane + column + cell.column] |= 1 << y + cell.y;
  }
  return settle(footprint, into);
}
