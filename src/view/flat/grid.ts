/** Where a flat well's cells are on the sheet. */
import { type Box, centreOf, type Point, type Scene, wholePixels } from "../../scene/scene.ts";
import type { Rules } from "../../sim/rules.ts";
import { cellOf, type Size } from "../../sim/well.ts";

export interface Grid {
  /** The rows in view. */
  readonly box: Box;
  readonly cell: number;
}

/** A well standing on `foot`. Its cells are a whole number of pixels, so that they all look alike. */
export function gridOn(scene: Scene, rules: Rules, foot: Point, largestCell: number): Grid {
  const cell = wholePixels(scene, largestCell);
  const width = rules.size.width * cell, height = rules.visibleHeight * cell;
  return { cell, box: { x: foot.x - width / 2, y: foot.y - height, width, height } };
}

export function cellBox({ box, cell }: Grid, x: number, y: number): Box {
  return { x: box.x + x * cell, y: box.y + box.height - (y + 1) * cell, width: cell, height: cell };
}

export function centreOfIndex(grid: Grid, size: Size, index: number): Point {
  const [x, y] = cellOf(size, index);
  return centreOf(cellBox(grid, x, y));
}
