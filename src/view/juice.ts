import { type Colour, mixed, WHITE } from "../scene/colour.ts";
import { disc } from "../scene/quads.ts";
import type { Point } from "../scene/scene.ts";
import { progress, scatter } from "./motion.ts";
import type { Canvas } from "./canvas.ts";

const FLIGHT_MS = 620;

/** Drops thrown from a cell of `size` units, `ageMs` ago. `seed` sets their directions. */
export function drawJuice(
  canvas: Canvas,
  from: Point,
  size: number,
  colour: Colour,
  { ageMs, seed, drops }: { ageMs: number; seed: number; drops: number },
): void {
  const t = progress(ageMs, 0, FLIGHT_MS);
  if (t === 1) return;
  for (let i = 0; i < drops; i++) {
    const angle = (i + scatter(seed, i)) / drops * 2 * Math.PI;
    const reach = size * (0.8 + 1.6 * scatter(i, seed)) * (1 - (1 - t) ** 2);
    const at = {
      x: from.x + Math.cos(angle) * reach,
      y: from.y + Math.sin(angle) * reach + size * (3.2 * t - 1.2) * t,
    };
    const radius = size * (0.08 + 0.09 * scatter(seed, i + 9)) * (1 - t * t);
    disc(canvas, at, radius, { fill: mixed(colour, WHITE, 0.45), bottom: colour });
  }
}
