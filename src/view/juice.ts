/** What flies from a cell that bursts. */
import { type Colour, faded, mixed, WHITE } from "../scene/colour.ts";
import { disc, rect, sprite } from "../scene/quads.ts";
import { type Box, boxAround, contains, type Point } from "../scene/scene.ts";
import type { Cleared } from "../sim/events.ts";
import type { Canvas } from "./canvas.ts";
import { easeOut, progress, scatter } from "./motion.ts";

const FLIGHT_MS = 700;
const RING_MS = 300;
const HEAVIEST_STEP = 6;

/** From 0 for the least of clears to 1 for the greatest. All that answers a clear grows with it. */
export function weightOf({ step, marks, spin, combo }: Cleared): number {
  const rows = marks.layers.length, bonus = spin === "full" ? 0.4 : 0;
  return Math.min(1, Math.max((step - 1) / (HEAVIEST_STEP - 1), (rows - 1) / 4 + bonus, (combo - 2) / 10, 0));
}

export interface Burst {
  readonly from: Point;
  /** Of the cell. */
  readonly size: number;
  readonly colour: Colour;
  readonly ageMs: number;
  readonly weight: number;
  /** Sets the directions. */
  readonly seed: number;
  /** Fruit throws juice and a leaf, and anything else chips. */
  readonly isFruit: boolean;
  /** Nothing is drawn over these. */
  readonly keepClear?: readonly Box[];
}

export function drawBurst(canvas: Canvas, burst: Burst): void {
  const { from, size, colour, ageMs, weight, seed, isFruit, keepClear = [] } = burst;
  const t = progress(ageMs, 0, FLIGHT_MS), ring = progress(ageMs, 0, RING_MS), light = mixed(colour, WHITE, 0.45);
  if (t === 1) return;
  if (isFruit && ring < 1) {
    const radius = size * (0.5 + (0.7 + 1.3 * weight) * easeOut(ring));
    disc(canvas, from, radius, { fill: faded(light, 0.85 * (1 - ring)), outline: size * 0.22 * (1 - ring) + 1 });
  }
  const count = Math.round(isFruit ? 8 + 10 * weight : 1.4 + weight);
  for (let i = 0; i < count; i++) {
    const angle = (i + scatter(seed, i)) / count * 2 * Math.PI, spin = angle + 9 * t;
    const reach = size * (0.7 + (1.6 + 2 * weight) * scatter(i, seed)) * (1 - (1 - t) ** 3);
    const at = { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach + size * (4 * t - 1.6) * t };
    const radius = size * (0.09 + (0.11 + 0.1 * weight) * scatter(seed, i + 9)) * (1 - t ** 3);
    if (keepClear.some((box) => contains(box, at))) continue;
    if (!isFruit) rect(canvas, boxAround(at, 2 * radius), { fill: light, bottom: colour, angle: spin, radius: 1.5 });
    else if (i === 0) sprite(canvas, "leaf", at, size * 0.7, { angle: spin, opacity: 1 - t * t });
    else disc(canvas, at, radius, { fill: light, bottom: colour });
  }
}
