import { faded, WHITE } from "../scene/colour.ts";
import { line } from "../scene/quads.ts";
import type { Point, Scene } from "../scene/scene.ts";
import { easeOut } from "./motion.ts";
import { DARK_INK } from "./theme.ts";

/** The line that shows why fruit vanishes, `drawn` of the way along a run whose cells are `cell` wide. */
export function drawRunLine(scene: Scene, from: Point, end: Point, cell: number, drawn: number, opacity: number): void {
  const length = easeOut(drawn);
  const to = { x: from.x + (end.x - from.x) * length, y: from.y + (end.y - from.y) * length };
  line(scene, from, to, cell * 0.26, { fill: faded(DARK_INK, 0.7), opacity });
  line(scene, from, to, cell * 0.15, { fill: WHITE, opacity });
}
