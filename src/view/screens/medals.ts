/** A mode's bronze, silver and gold, each beside the mark that earns it. */
import { faded, mixed, rgb, WHITE } from "../../scene/colour.ts";
import { disc, sprite } from "../../scene/quads.ts";
import type { Box, Point } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";

export interface MedalTrack {
  readonly marks: readonly string[];
  /** From 0 for none to 3 for gold. */
  readonly earned: number;
}

const METALS = [rgb(0xcd7f45), rgb(0xc4ccdc), rgb(0xffcd3c)];

function drawMedal(canvas: Canvas, at: Point, radius: number, metal: number, isEarned: boolean): void {
  const colour = METALS[metal];
  if (!isEarned) return disc(canvas, at, radius * 0.9, { fill: faded(colour, 0.6), outline: 1.5 });
  disc(canvas, at, radius, { fill: mixed(colour, WHITE, 0.5), bottom: colour });
  disc(canvas, at, radius * 0.78, { fill: mixed(colour, canvas.theme.darkInk, 0.25), bottom: colour });
  sprite(canvas, "leaf", at, radius * 1.25, { angle: -0.8 });
}

export function drawMedalTrack(canvas: Canvas, box: Box, { marks, earned }: MedalTrack): void {
  const { ink, quietInk } = canvas.theme, width = box.width / marks.length, radius = box.height / 2, y = box.y + radius;
  marks.forEach((mark, i) => {
    const x = box.x + i * width,
      style = { size: Math.max(12, Math.min(16, radius * 1.3)), fit: width - 2 * radius - 7 };
    drawMedal(canvas, { x: x + radius, y }, radius, i, i < earned);
    text(canvas, mark, { x: x + 2 * radius + 5, y }, { ...style, fill: i < earned ? ink : quietInk });
  });
}
