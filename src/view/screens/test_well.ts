import { gridOn } from "../flat/grid.ts";
import { drawGridLines, drawWellContents } from "../flat/well.ts";
import { seatShow, type Show } from "../show.ts";
import type { ListLayout } from "../ui/list.ts";
import type { Canvas } from "../canvas.ts";

export const HANDLING_LIST: ListLayout = { box: { x: 274, y: 100, width: 296, height: 380 }, rowHeight: 38 };

export function drawTestWell(canvas: Canvas, show: Show): void {
  const grid = gridOn(canvas, show.rules, { x: 663, y: 474 }, 17);
  drawGridLines(canvas, grid, show.rules);
  drawWellContents(canvas, grid, seatShow(show, 0));
}
