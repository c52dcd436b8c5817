import { faded, rgb, WHITE } from "../../scene/colour.ts";
import { sprite } from "../../scene/quads.ts";
import type { Point } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";

const GOLD = { fill: rgb(0xfff08a), bottom: rgb(0xffa51f) };
const UNEARNED = { fill: faded(WHITE, 0.22) };

export function drawStar(canvas: Canvas, centre: Point, size: number, earned = true, angle = 0): void {
  sprite(canvas, "star", centre, size, { ...earned ? GOLD : UNEARNED, angle });
}

/** Three in a row, of which the first `earned` are gold. */
export function drawStars(canvas: Canvas, { x, y }: Point, size: number, earned: number): void {
  for (const i of [0, 1, 2]) drawStar(canvas, { x: x + (i - 1) * size, y }, size, i < earned);
}
