/** The part of a well that is being painted. */
import { BLACK, faded, mixed } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, contains, grown, type Point } from "../../scene/scene.ts";
import type { Cell } from "../../sim/geometry.ts";
import { pieceAt } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import { solidShape } from "../../sim/shape.ts";
import { EMPTY, indexOf, type Well } from "../../sim/well.ts";
import type { Canvas } from "../canvas.ts";
import { cellBox, type Grid } from "../flat/grid.ts";
import { drawOutlineTile, drawTile, type TileStyle } from "../flat/tiles.ts";
import { drawGridLines } from "../flat/well.ts";
import { drawVignette } from "../screens/vignette.ts";
import { type Show, stacksOnly } from "../show.ts";
import { layerColour } from "../solid/bricks.ts";

const ONE_CUBE = solidShape("cursor", "#", [[0, 0, 0]]);

/** A flat well's rows from `low` up, or the layer `low` of a 3D well from above, with its back at the top. */
export interface Slice {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly rows: number;
  readonly low: number;
}

function cellOn({ rules: { size }, low }: Slice, column: number, row: number): Cell {
  return size.depth > 1 ? [column, low, size.depth - 1 - row] : [column, low + row, 0];
}

export function boxOfCell({ rules: { size }, grid, low }: Slice, [x, y, z]: Cell): Box {
  return cellBox(grid, x, size.depth > 1 ? size.depth - 1 - z : y - low);
}

export function cellUnder(slice: Slice, at: Point): Cell | undefined {
  const { box, cell } = slice.grid;
  if (!contains(box, at)) return undefined;
  return cellOn(slice, Math.floor((at.x - box.x) / cell), slice.rows - 1 - Math.floor((at.y - box.y) / cell));
}

/** In 3D a brick has the colour of its layer, as in the game. */
export function drawCell(
  canvas: Canvas,
  rules: Rules,
  letter: string,
  box: Box,
  layer: number,
  style: TileStyle,
): void {
  if (rules.size.depth === 1 || letter === "#" || rules.fruits.includes(letter)) {
    return drawTile(canvas, letter, box, style);
  }
  const fill = layerColour(layer), look = { fill, bottom: mixed(fill, BLACK, 0.14), opacity: style.opacity };
  rect(canvas, grown(box, -1), { ...look, overlay: "gloss", radius: box.width / 8 });
}

export function drawSlice(canvas: Canvas, slice: Slice, well: Well, style: TileStyle): void {
  const { rules, grid, rows, low } = slice, isFlat = well.depth === 1;
  drawGridLines(canvas, grid, { ...rules, visibleHeight: rows });
  rect(canvas, grown(grid.box, 2), { fill: faded(canvas.theme.quietInk, 0.45), outline: 1.5, radius: 3 });
  const aboveView = isFlat ? Math.min(rows, low + rows - rules.visibleHeight) : 0;
  if (aboveView > 0) {
    rect(canvas, { ...grid.box, height: aboveView * grid.cell }, { fill: faded(canvas.theme.alarm, 0.12) });
  }
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < well.width; column++) {
      const [x, y, z] = cellOn(slice, column, row), box = cellBox(grid, column, row);
      const code = well.cells[indexOf(well, x, y, z)];
      const under = isFlat || y === 0 ? EMPTY : well.cells[indexOf(well, x, y - 1, z)];
      if (code !== EMPTY) drawCell(canvas, rules, String.fromCharCode(code), box, y, style);
      else if (under !== EMPTY) {
        drawCell(canvas, rules, String.fromCharCode(under), grown(box, -grid.cell / 5), y - 1, { opacity: 0.35 });
      }
    }
  }
}

export function drawOutline(canvas: Canvas, slice: Slice, letter: string, cells: readonly Cell[]): void {
  for (const cell of cells) {
    const [x, y] = cell,
      isInView = x >= 0 && x < slice.rules.size.width && y >= slice.low && y < slice.low + slice.rows;
    if (isInView) drawOutlineTile(canvas, letter, boxOfCell(slice, cell));
  }
}

/** The whole stack, with the cursor's place in it. */
export function drawSolidPicture(canvas: Canvas, box: Box, show: Show, cursor: Cell): void {
  const seats = [{ ...show.seats[0], hint: pieceAt(ONE_CUBE, "#", cursor, 0) }];
  drawVignette(canvas, box, { ...stacksOnly(show), seats });
}
