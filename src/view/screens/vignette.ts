/** A game's wells alone, small, for the mode picker and the guides. */
import { type Box, grown } from "../../scene/scene.ts";
import { gridOn } from "../flat/grid.ts";
import { drawGridLines, drawWellContents } from "../flat/well.ts";
import { type SeatShow, seatShow, type Show } from "../show.ts";
import { isTall } from "../solid/camera.ts";
import { wellLens } from "../solid/lens.ts";
import { drawGlass } from "../solid/setting.ts";
import { drawSolidContents } from "../solid/well.ts";
import type { Canvas } from "../canvas.ts";

const GAP = 8;

export function drawSmallWell(canvas: Canvas, box: Box, show: SeatShow): void {
  const { rules, camera } = show;
  if (rules.size.depth > 1) {
    const lens = wellLens(canvas, grown(box, 6), rules.size, camera.now);
    drawGlass(canvas, lens, rules.size, grown(box, 10), isTall(rules.size) ? box.y : undefined);
    return drawSolidContents(canvas, lens, grown(box, 10), show);
  }
  const cell = Math.min(box.width / rules.size.width, box.height / rules.visibleHeight);
  const foot = { x: box.x + box.width / 2, y: box.y + (box.height + cell * rules.visibleHeight) / 2 };
  const grid = gridOn(canvas, rules, foot, cell);
  drawGridLines(canvas, grid, rules);
  drawWellContents(canvas, grid, show);
}

export function drawVignette(canvas: Canvas, box: Box, show: Show): void {
  const { seats } = show, width = (box.width - GAP * (seats.length - 1)) / seats.length;
  seats.forEach((_, seat) =>
    drawSmallWell(canvas, { ...box, x: box.x + seat * (width + GAP), width }, seatShow(show, seat))
  );
}
