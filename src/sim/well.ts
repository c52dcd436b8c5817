/** The locked cells. A flat well is one of depth 1, and its rows are its layers. */
import type { Cell } from "./geometry.ts";

export interface Size {
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

export interface Well extends Size {
  /** Layer by layer from the floor. Each value is `EMPTY` or the character code of the cell's letter. */
  readonly cells: Uint8Array;
}

export const EMPTY = 0;
export const GREY = "#".charCodeAt(0);
/** What a rising floor is made of. No burst cracks it. */
export const BEDROCK = "=".charCodeAt(0);

export function createWell({ width, depth, height }: Size): Well {
  return { width, depth, height, cells: new Uint8Array(width * depth * height) };
}

export function layerSize(size: Size): number {
  return size.width * size.depth;
}

export function indexOf(size: Size, x: number, y: number, z: number): number {
  return (y * size.depth + z) * size.width + x;
}

export function cellOf(size: Size, index: number): Cell {
  return [index % size.width, Math.floor(index / layerSize(size)), Math.floor(index / size.width) % size.depth];
}

export function isInside(size: Size, x: number, y: number, z: number): boolean {
  return x >= 0 && x < size.width && y >= 0 && y < size.height && z >= 0 && z < size.depth;
}

export function isFree(well: Well, x: number, y: number, z: number): boolean {
  return isInside(well, x, y, z) && well.cells[indexOf(well, x, y, z)] === EMPTY;
}

export function layerAt(well: Well, y: number): Uint8Array {
  return well.cells.subarray(y * layerSize(well), (y + 1) * layerSize(well));
}

/** One more than the highest occupied layer. */
export function stackHeight(well: Well): number {
  let end = well.cells.length;
  while (end > 0 && well.cells[end - 1] === EMPTY) end--;
  return Math.ceil(end / layerSize(well));
}

export function fullLayers(well: Well): number[] {
  const size = layerSize(well);
  const full: number[] = [];
  for (let y = 0; y < well.height; y++) {
    let filled = 0;
    while (filled < size && well.cells[y * size + filled] !== EMPTY) filled++;
    if (filled === size) full.push(y);
  }
  return full;
}

/** Removes cells, given in rising order. Each other cell moves down by the number removed beneath it. */
export function removeCells(well: Well, indices: readonly number[]): void {
  const { cells } = well;
  const size = layerSize(well);
  const removedBelow = new Uint8Array(size);
  const end = stackHeight(well) * size;
  let next = 0;
  for (let index = indices[0]; index < end; index++) {
    const value = cells[index];
    cells[index] = EMPTY;
    if (index === indices[next]) {
      next++;
      removedBelow[index % size]++;
    } else {
      cells[index - removedBelow[index % size] * size] = value;
    }
  }
}

/** Pushes a layer under the stack. Does nothing and answers false if the stack has no room. */
export function pushLayer(well: Well, value: number, gap?: number): boolean {
  if (stackHeight(well) === well.height) return false;
  well.cells.copyWithin(layerSize(well), 0);
  layerAt(well, 0).fill(value);
  if (gap !== undefined) well.cells[gap] = EMPTY;
  return true;
}
