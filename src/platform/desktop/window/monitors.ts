/** Choosing among the desktop's monitors. */
import type { Box, Viewport } from "../../../scene/scene.ts";

export interface Monitor extends Box {
  readonly handle: Deno.PointerValue;
  readonly hertz: number;
}

/** For a desktop that has none plugged in. */
export const NO_MONITOR: Monitor = { handle: null, x: 0, y: 0, width: 1280, height: 800, hertz: 60 };

function sharedArea(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The one that shows most of `place`, or else the first, which is the primary. */
export function monitorUnder(place: Box, monitors: readonly Monitor[]): Monitor {
  return monitors.toSorted((a, b) => sharedArea(b, place) - sharedArea(a, place))[0] ?? NO_MONITOR;
}

export function comfortableSize(monitor: Viewport): Viewport {
  const unit = Math.floor(Math.min(monitor.height * 0.8 / 3, monitor.width * 0.9 / 4));
  return { width: 4 * unit, height: 3 * unit };
}
