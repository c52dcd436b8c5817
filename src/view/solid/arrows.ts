/** Arrows along two edges of the base, which show the way that each key moves the brick. */
import { vec3 } from "wgpu-matrix";
import { toVector } from "../../scene/cube.ts";
import { line } from "../../scene/quads.ts";
import type { Point } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";
import type { SeatShow } from "../show.ts";
import { drawKeys, keysWidth } from "../ui/keycaps.ts";
import { overhead, sideOf } from "./camera.ts";
import type { Lens } from "./lens.ts";
import { baseMargin } from "./setting.ts";

/** Left, away, toward and right, as the help lists their keys: how far across, and how near. */
const WAYS = [[-1, 0], [0, -1], [0, 1], [1, 0]];

/** From above there is no need: the brick goes the way that the key points. */
export function drawMoveArrows(canvas: Canvas, lens: Lens, { rules: { size }, camera, help }: SeatShow): void {
  const keys = help.find(({ moves }) => moves)?.keys, { yaw, low } = camera.now;
  if (!keys || overhead(camera.now) > 0) return;
  const facing = sideOf(camera) * Math.PI / 2, half = size.width / 2, margin = baseMargin(size);
  const flankInView = Math.sin(yaw - facing) < 0 ? -1 : 1, rim = half + margin / 2;
  const place = (across: number, near: number): Point => {
    const seen = vec3.rotateY([across, 0, near], [0, 0, 0], facing);
    return lens.project(toVector(vec3.add(seen, [half, low, half])));
  };
  WAYS.forEach(([across, near], i) => {
    /** So far along the arrow's edge from its middle, and so far off it. */
    const at = (along: number, off = 0): Point =>
      across ? place(across * along * half, rim + off) : place(flankInView * (rim + off), near * along * half);
    const strokes = [at(0.42), at(0.74, -margin * 0.3), at(0.74, margin * 0.3)];
    for (const [width, fill] of [[5.5, canvas.theme.wood.seam], [2.5, canvas.theme.ink]] as const) {
      for (const from of strokes) line(canvas, from, at(0.92), width, { fill });
    }
    const cap = at(0.22, margin * 0.6);
    if (keys.length === WAYS.length) drawKeys(canvas, [keys[i]], { ...cap, x: cap.x - keysWidth([keys[i]]) / 2 });
  });
}
