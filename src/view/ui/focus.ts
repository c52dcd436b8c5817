import { rect } from "../../scene/quads.ts";
import { type Box, grown } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";

/** A ring round what the keys would act on. */
export function drawFocus(canvas: Canvas, box: Box): void {
  rect(canvas, grown(box, 1), { fill: canvas.theme.ink, outline: 2, radius: Math.min(12, box.height / 4) });
}
