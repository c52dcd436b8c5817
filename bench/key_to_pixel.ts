/** Timing a window from outside. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Desktop, Place } from "../tests/system/support/desktop.ts";

export const STRIDE = 4;
const PRESSES = 40;

/** Whether enough pixels changed by enough for an eye to notice. */
function plainlyDiffer(a: Uint32Array, b: Uint32Array): boolean {
  const gap = (i: number, shift: number): number => Math.abs((a[i] >> shift & 255) - (b[i] >> shift & 255));
  return a.filter((pixel, i) => pixel !== b[i] && gap(i, 0) + gap(i, 8) + gap(i, 16) > 120).length > 20;
}

export async function msUntil(happened: () => boolean, mostMs: number): Promise<number> {
  const start = performance.now();
  while (!happened()) {
    if (performance.now() - start > mostMs) return NaN;
    await sleep(1);
  }
  return performance.now() - start;
}

/** The median time from a key to a plain change, of those presses that met a still picture. */
export async function keyToPixelMs(desktop: Desktop, window: Place): Promise<number> {
  // One xdotool that reads its orders as they come: starting it would take longer than what is measured.
  const orders = desktop.launch(["xdotool", "-"], { stdin: "piped" }).stdin.getWriter();
  const order = (line: string): Promise<void> => orders.write(new TextEncoder().encode(`${line}\n`));
  const look = (): Uint32Array => desktop.pixels(window, STRIDE), times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    const key = press % 2 ? "Left" : "Right", earlier = look();
    await sleep(170 + press % 7 * 3);
    const before = look();
    if (plainlyDiffer(earlier, before)) continue;
    await order(`keydown --delay 0 ${key}`);
    times.push(await msUntil(() => plainlyDiffer(before, look()), 120));
    await sleep(25);
    await order(`keyup --delay 0 ${key}`);
    await sleep(60);
  }
  const seen = times.filter(Number.isFinite).sort((a, b) => a - b);
  return seen[seen.length >> 1];
}
