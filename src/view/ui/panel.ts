import { faded, WHITE } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import type { Box, Scene } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { PANEL, QUIET_INK } from "../theme.ts";

export const GAP = 12;
const RADIUS = 14;

export function drawPanel(scene: Scene, box: Box, heading?: string): void {
  rect(scene, box, { fill: PANEL, radius: RADIUS });
  rect(scene, box, { fill: faded(WHITE, 0.16), bottom: faded(WHITE, 0.05), radius: RADIUS, outline: 1 });
  if (!heading) return;
  const at = { x: box.x + box.width / 2, y: box.y + 17 };
  text(scene, heading.toUpperCase(), at, { size: 12, fill: QUIET_INK, align: "centre", fit: box.width - GAP });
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
