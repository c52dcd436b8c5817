/** A position as it begins, small: the stack, with the first piece just over it. */
import { type Box, centreOf } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { cellsOf, moved } from "../../sim/piece.ts";
import { cellOf, EMPTY, stackHeight } from "../../sim/well.ts";
import type { Canvas } from "../canvas.ts";
import { cellBox, gridOn } from "../flat/grid.ts";
import { drawTile } from "../flat/tiles.ts";
import { drawGridLines } from "../flat/well.ts";
import type { Show } from "../show.ts";
import { cutToSuit, REST } from "../ui/boxes.ts";
import { fingerList, type ListLayout } from "../ui/list.ts";
import { notedList } from "./page.ts";
import { drawVignette } from "./vignette.ts";

const FEWEST_ROWS = 6;

/** A card's list, with room beside it or under it for the picture of the chosen row. */
export function picturedList(sheet: Sheet, card: Box): { list: ListLayout; picture: Box } {
  const whole = notedList(sheet, card),
    [box, picture] = cutToSuit(sheet, whole.box, [REST, 140], [REST, 190 + (sheet.wings ?? 0)]);
  return { list: whole.forFingers ? fingerList(box) : { ...whole, box }, picture };
}

export function drawBoardPicture(canvas: Canvas, box: Box, show: Show): void {
  const { well, piece } = show.match.players[0];
  if (show.rules.size.depth > 1 || !piece) {
    return drawVignette(canvas, box, { ...show, look: { ...show.look, landingOutline: false } });
  }
  const { y, form: { min, max }, paint } = piece;
  const rows = Math.max(FEWEST_ROWS, stackHeight(well) + max[1] - min[1] + 2),
    rules = { ...show.rules, visibleHeight: rows };
  const cell = Math.min(box.width / well.width, box.height / rows), middle = centreOf(box);
  const grid = gridOn(canvas, rules, { ...middle, y: middle.y + cell * rows / 2 }, cell);
  drawGridLines(canvas, grid, rules);
  well.cells.forEach((letter, index) => {
    const [x, y] = cellOf(well, index);
    if (letter !== EMPTY) drawTile(canvas, String.fromCharCode(letter), cellBox(grid, x, y), show.look);
  });
  cellsOf(moved(piece, 0, rows - 1 - y - max[1], 0))
    .forEach(([x, y], i) => drawTile(canvas, paint[i], cellBox(grid, x, y), show.look));
}
