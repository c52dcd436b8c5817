import { STAGE, toPixels } from "../scene/scene.ts";
import type { Canvas } from "./canvas.ts";
import { SKY_PARTS } from "./theme.ts";

const RADIAN = 520;

/** `horizon` is its height on the stage. */
export function drawSky(canvas: Canvas, horizon = 455, bearing = 0): void {
  const ahead = toPixels(canvas, { x: STAGE.width / 2, y: horizon });
  const colours = SKY_PARTS.map((part) => canvas.theme.sky[part]);
  canvas.layers.push({ kind: "sky", horizon: ahead, radian: RADIAN * canvas.scale, bearing, colours });
}
