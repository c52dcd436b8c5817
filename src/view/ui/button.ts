/** Buttons for fingers. */
import { type Colour, faded, mixed, WHITE } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, type Point } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";
import { drawLabel } from "./label.ts";

export type Icon = (canvas: Canvas, centre: Point, ink: Colour) => void;

export interface ButtonFace {
  readonly label?: string;
  readonly icon?: Icon;
  readonly lit?: boolean;
}

export const ARROW_ANGLES = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 } as const;

export function arrowIcon(way: keyof typeof ARROW_ANGLES, size = 16): Icon {
  return (canvas, centre, fill) => sprite(canvas, "arrow", centre, size, { fill, angle: ARROW_ANGLES[way] });
}

export function drawButton(canvas: Canvas, box: Box, { label, icon, lit }: ButtonFace): void {
  const { ink, darkInk, accent, card, dialog } = canvas.theme, fill = lit ? darkInk : ink, { x, y } = centreOf(box);
  const look = lit ? { fill: mixed(accent, WHITE, 0.25), bottom: accent } : { fill: card, bottom: dialog.top };
  rect(canvas, box, { ...look, radius: 12 });
  rect(canvas, box, { fill: faded(WHITE, 0.28), bottom: faded(WHITE, 0.08), radius: 12, outline: 1 });
  icon?.(canvas, { x, y: label ? y - 8 : y }, fill);
  if (!label) return;
  const at = { x, y: icon ? y + Math.min(box.height / 2 - 10, 18) : y };
  drawLabel(canvas, label, at, { size: icon ? 12 : 17, fill, align: "centre", fit: box.width - 6 });
}
