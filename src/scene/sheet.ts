/** The sheet: the part of the window that pictures are laid out in, and the units that they use. */
import type { Point, Viewport } from "./scene.ts";

/** At a desk the sheet is always 800 by 600. On a touch screen it is all of the safe area, whichever way up. */
export interface Sheet {
  readonly shape: "desk" | "upright" | "sideways";
  readonly width: number;
  readonly height: number;
  /** At a desk, how far a page may spread beyond each side of it, where the window is wide. */
  readonly wings?: number;
}

export const DESK: Sheet = { shape: "desk", width: 800, height: 600 };

/** No sheet is smaller than these, so a layout that fits them fits any. On a phone a unit is about a CSS pixel. */
const LEAST = { upright: { width: 390, height: 640 }, sideways: { width: 780, height: 370 } };
/** Those of a window of 16 by 9. */
const WIDEST_WINGS = 133;
/** In CSS pixels. A tablet gets more room, and not only larger things. */
const LARGEST_UNIT = 1.75;

export interface Placing {
  readonly sheet: Sheet;
  /** Pixels to a unit. */
  readonly scale: number;
  /** The sheet's corner, in pixels. */
  readonly origin: Point;
}

function deskPlacing({ width, height }: Viewport): Placing {
  const scale = Math.min(width / DESK.width, height / DESK.height);
  const origin = { x: Math.round((width - DESK.width * scale) / 2), y: Math.round((height - DESK.height * scale) / 2) };
  const wings = Math.min(WIDEST_WINGS, Math.floor(origin.x / scale));
  return { sheet: wings > 0 ? { ...DESK, wings } : DESK, scale, origin };
}

export function placingOf(viewport: Viewport): Placing {
  if (!viewport.touch) return deskPlacing(viewport);
  const { pixelRatio, insets: { top, right, bottom, left } } = viewport.touch;
  const width = Math.max(1, viewport.width - left - right), height = Math.max(1, viewport.height - top - bottom);
  const shape = height > width ? "upright" : "sideways";
  const scale = Math.min(width / LEAST[shape].width, height / LEAST[shape].height, LARGEST_UNIT * pixelRatio);
  return { sheet: { shape, width: width / scale, height: height / scale }, scale, origin: { x: left, y: top } };
}
