/** The room that a perfect clear has to fill: the empty cells of a board's lowest few rows. */
import { countBits } from "../bits.ts";
import type { Board } from "./bit_rows.ts";

const PIECE_CELLS = 4;

/** How many pieces fill the lowest `height` rows. It may be a fraction. */
export function piecesToFill({ width, rows }: Board, height: number): number {
  let empty = width * height;
  for (let y = 0; y < height; y++) empty -= countBits(rows[y]);
  return empty / PIECE_CELLS;
}

/**
 * False if a wall parts the room into spaces that whole pieces cannot fill. Clearing rows can join spaces that lie over
 * one another, so only a wall from the floor to the top counts.
 */
export function isFillable({ width, rows }: Board, height: number): boolean {
  let walls = (1 << width - 1) - 1;
  for (let y = 0; y < height; y++) walls &= rows[y] | rows[y] >> 1;
  for (; walls !== 0; walls &= walls - 1) {
    const beside = walls ^ walls - 1;
    let empty = 0;
    for (let y = 0; y < height; y++) empty += countBits(beside & ~rows[y]);
    if (empty % PIECE_CELLS !== 0) return false;
  }
  return true;
}

/** The lower this is, the more ways there tend to be to fill the room. */
export function roughness({ width, rows }: Board, height: number): number {
  const walls = 1 | 2 << width, faces = (2 << width) - 1;
  let total = 0;
  for (let y = height - 1, above = 0, covered = 0; y >= 0; y--) {
    const row = rows[y], walled = row << 1 | walls;
    total += countBits((walled ^ walled >> 1) & faces | (above & ~row) << 16) + countBits(covered & ~row);
    covered |= above = row;
  }
  return total;
}
