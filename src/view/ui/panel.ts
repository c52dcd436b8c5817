import { faded, WHITE } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import { paragraph, text, wrap } from "../../scene/text.ts";
import { capitals } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";

export const GAP = 12;
const RADIUS = 14;

export function drawPanel(canvas: Canvas, box: Box, heading?: string): void {
  const { panel, quietInk } = canvas.theme;
  rect(canvas, box, { fill: panel, radius: RADIUS });
  rect(canvas, box, { fill: faded(WHITE, 0.16), bottom: faded(WHITE, 0.05), radius: RADIUS, outline: 1 });
  if (!heading) return;
  const at = { x: box.x + box.width / 2, y: box.y + 17 };
  text(canvas, capitals(canvas.say, heading), at, {
    size: 12,
    fill: quietInk,
    align: "centre",
    fit: box.width - (box.width < 64 ? 4 : GAP),
  });
}

/** A panel with a few sentences in the middle of it. */
export function drawLesson(canvas: Canvas, box: Box, words: string): void {
  const size = 14, width = box.width - 2 * GAP, { x, y } = centreOf(box);
  drawPanel(canvas, box);
  paragraph(canvas, words, { x, y: y - (wrap(words, size, width).length - 1) * size * 0.675 }, width, {
    size,
    fill: canvas.theme.ink,
    align: "centre",
  });
}

/** The part of a panel under its heading. */
export function below(panel: Box): Box {
  return { ...panel, y: panel.y + 24, height: panel.height - 24 };
}

/** Boxes of these heights down a column, evenly spaced. */
export function stacked(column: Omit<Box, "height">, heights: readonly number[], gap = GAP): Box[] {
  let y = column.y;
  return heights.map((height) => {
    y += height + gap;
    return { ...column, y: y - height - gap, height };
  });
}
