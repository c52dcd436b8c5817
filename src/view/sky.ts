import { toPixels } from "../scene/scene.ts";
import { DESK } from "../scene/sheet.ts";
import type { Canvas } from "./canvas.ts";
import { SKY_PARTS } from "./theme.ts";

const RADIAN = 520;

/** `horizon` is its height on the desk's sheet. On any other it is the same share of the way down. */
export function drawSky(canvas: Canvas, horizon = 455, bearing = 0): void {
  const { width, height } = canvas.sheet,
    ahead = toPixels(canvas, { x: width / 2, y: horizon * (height / DESK.height) });
  const colours = SKY_PARTS.map((part) => canvas.theme.sky[part]);
  canvas.layers.push({ kind: "sky", horizon: ahead, radian: RADIAN * canvas.scale, bearing, colours });
}
