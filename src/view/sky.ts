import { toPixels } from "../scene/scene.ts";
import { DESK } from "../scene/sheet.ts";
import type { Canvas } from "./canvas.ts";
import { LANDSCAPES, SKY_PARTS } from "./theme.ts";

const RADIAN = 520;

/** `horizon` is its height on the desk's sheet. On any other it is the same share of the way down. */
export function drawSky(canvas: Canvas, horizon = 455): void {
  const { width, height } = canvas.sheet,
    ahead = toPixels(canvas, { x: width / 2, y: horizon * (height / DESK.height) });
  const { sky, hour = 0 } = canvas.theme, landscape = Math.max(0, LANDSCAPES.indexOf(canvas.theme.landscape));
  const colours = SKY_PARTS.map((part) => sky[part]);
  canvas.layers.push({ kind: "sky", horizon: ahead, radian: RADIAN * canvas.scale, hour, landscape, colours });
}
