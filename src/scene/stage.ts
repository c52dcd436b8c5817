/** The stage: the part of the window that pictures are laid out in, and the units that they use. */
import type { Point, Viewport } from "./scene.ts";

/** At a desk the stage is always 800 by 600. On a touch screen it is all of the safe area, whichever way up. */
export interface Stage {
  readonly shape: "desk" | "upright" | "sideways";
  readonly width: number;
  readonly height: number;
}

export const DESK: Stage = { shape: "desk", width: 800, height: 600 };

/** No stage is smaller than these, so a layout that fits them fits any. On a phone a unit is about a CSS pixel. */
const LEAST = { upright: { width: 390, height: 640 }, sideways: { width: 780, height: 370 } };
/** In CSS pixels. A tablet gets more room, and not only larger things. */
const LARGEST_UNIT = 1.75;

export interface Staging {
  readonly stage: Stage;
  /** Pixels to a unit. */
  readonly scale: number;
  /** The stage's corner, in pixels. */
  readonly origin: Point;
}

function deskStaging({ width, height }: Viewport): Staging {
  const scale = Math.min(width / DESK.width, height / DESK.height);
  const origin = { x: Math.round((width - DESK.width * scale) / 2), y: Math.round((height - DESK.height * scale) / 2) };
  return { stage: DESK, scale, origin };
}

export function stagingOf(viewport: Viewport): Staging {
  if (!viewport.touch) return deskStaging(viewport);
  const { pixelRatio, insets: { top, right, bottom, left } } = viewport.touch;
  const width = Math.max(1, viewport.width - left - right), height = Math.max(1, viewport.height - top - bottom);
  const shape = height > width ? "upright" : "sideways";
  const scale = Math.min(width / LEAST[shape].width, height / LEAST[shape].height, LARGEST_UNIT * pixelRatio);
  return { stage: { shape, width: width / scale, height: height / scale }, scale, origin: { x: left, y: top } };
}
