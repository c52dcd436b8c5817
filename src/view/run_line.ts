import { faded, WHITE } from "../scene/colour.ts";
import { line } from "../scene/quads.ts";
import type { Point } from "../scene/scene.ts";
import { easeOut } from "./motion.ts";
import type { Canvas } from "./canvas.ts";

/** The line that shows why fruit vanishes, `drawn` of the way along a run whose cells are `cell` wide. */
export function drawRunLine(
  canvas: Canvas,
  from: Point,
  end: Point,
  cell: number,
  drawn: number,
  opacity: number,
): void {
  const length = easeOut(drawn);
  const to = { x: from.x + (end.x - from.x) * length, y: from.y + (end.y - from.y) * length };
  line(canvas, from, to, cell * 0.26, { fill: faded(canvas.theme.darkInk, 0.7), opacity });
  line(canvas, from, to, cell * 0.15, { fill: WHITE, opacity });
}
