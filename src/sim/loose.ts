/** Wells in which nothing hangs: every cell falls by itself, as far as it can. */
import type { Cell } from "./geometry.ts";
import { cellsOf, type Piece } from "./piece.ts";
import { EMPTY, GREY, indexOf, layerSize, type Well } from "./well.ts";

/** `column` is the index of its lowest cell. */
function filledBeneath(well: Well, column: number, y: number): number {
  let filled = 0;
  for (let index = column; index < y * layerSize(well); index += layerSize(well)) {
    if (well.cells[index] !== EMPTY) filled++;
  }
  return filled;
}

/** Where each cell of a piece that locks here comes to rest. */
export function restsOf(well: Well, piece: Piece): Cell[] {
  const cells = cellsOf(piece);
  return cells.map(([x, y, z]) => {
    const ownBeneath = cells.filter((other) => other[0] === x && other[2] === z && other[1] < y).length;
    return [x, filledBeneath(well, indexOf(well, x, 0, z), y) + ownBeneath, z];
  });
}

export function closeGaps(well: Well): void {
  const size = layerSize(well), heights = new Uint8Array(size);
  well.cells.forEach((value, index) => {
    if (value === EMPTY) return;
    well.cells[index] = EMPTY;
    well.cells[heights[index % size]++ * size + index % size] = value;
  });
}

/** Drops a stone on every column but `gap`, and answers where. Does nothing and answers none if any has no room. */
export function dropStones(well: Well, gap: number): number[] {
  const size = layerSize(well);
  const places = Array.from({ length: size }, (_, column) => filledBeneath(well, column, well.height) * size + column)
    .toSpliced(gap, 1);
  if (places.some((index) => index >= well.cells.length)) return [];
  for (const index of places) well.cells[index] = GREY;
  return places;
}
