/** A game's wells alone, small, for the mode picker and the guides. */
import { type Box, grown } from "../../scene/scene.ts";
import { gridOn } from "../flat/grid.ts";
import { drawGridLines, drawWellContents } from "../flat/well.ts";
import { seatShow, type Show } from "../show.ts";
import { wellLens } from "../solid/lens.ts";
import { drawGlass } from "../solid/setting.ts";
import { drawSolidContents } from "../solid/well.ts";
import type { Canvas } from "../canvas.ts";

const GAP = 8;

export function drawVignette(canvas: Canvas, box: Box, show: Show): void {
  const { rules, seats } = show, width = (box.width - GAP * (seats.length - 1)) / seats.length;
  seats.forEach(({ camera }, seat) => {
    const room = { ...box, x: box.x + seat * (width + GAP), width };
    if (rules.size.depth > 1) {
      const lens = wellLens(canvas, grown(room, 6), rules.size, camera.now);
      drawGlass(canvas, lens, rules.size, grown(room, 10));
      return drawSolidContents(canvas, lens, grown(room, 10), seatShow(show, seat));
    }
    const cell = Math.min(width / rules.size.width, box.height / rules.visibleHeight);
    const grid = gridOn(canvas, rules, {
      x: room.x + width / 2,
      y: box.y + (box.height + cell * rules.visibleHeight) / 2,
    }, cell);
    drawGridLines(canvas, grid, rules);
    drawWellContents(canvas, grid, seatShow(show, seat));
  });
}
