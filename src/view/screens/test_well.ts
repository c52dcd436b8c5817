import type { Box } from "../../scene/scene.ts";
import { gridOn } from "../flat/grid.ts";
import { drawGridLines, drawWellContents } from "../flat/well.ts";
import { seatShow, type Show } from "../show.ts";
import type { ListLayout } from "../ui/list.ts";
import type { Canvas } from "../canvas.ts";

export function handlingList(card: Box): ListLayout {
  return { box: { x: card.x + 12, y: 100, width: card.width - 202, height: 380 }, rowHeight: 38 };
}

export function drawTestWell(canvas: Canvas, card: Box, show: Show): void {
  const grid = gridOn(canvas, show.rules, { x: card.x + card.width - 97, y: 474 }, 17);
  drawGridLines(canvas, grid, show.rules);
  drawWellContents(canvas, grid, seatShow(show, 0));
}
