/** One picture, as lists of things to draw. It knows nothing of games or of the GPU. */
import type { Colour } from "./colour.ts";
import type { TracedGlyph } from "./glyphs.ts";
import type { SolidLayer } from "./mesh.ts";
import { type Placing, placingOf } from "./sheet.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A screen that is worked by fingers. */
export interface TouchScreen {
  /** Pixels to a CSS pixel, in which a fingertip is about 44 wide. */
  readonly pixelRatio: number;
  /** How many pixels of each edge a notch or the system's own bars may hide. */
  readonly insets: Readonly<Record<"top" | "right" | "bottom" | "left", number>>;
}

/** A size in pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly touch?: TouchScreen;
}

export interface QuadLayer {
  readonly kind: "quads";
  readonly floats: number[];
  /** Those of the quads that are glyphs of loaded fonts. */
  readonly traced: { readonly glyph: TracedGlyph; readonly firstFloat: number }[];
}

/** In pixels: where the horizon is straight ahead, and how long a radian is. */
export interface SkyLayer {
  readonly kind: "sky";
  readonly horizon: Point;
  readonly radian: number;
  /** These three are as shaders/sky.wgsl has them. */
  readonly hour: number;
  readonly landscape: number;
  readonly colours: readonly Colour[];
}

/** One line of text, and its box in pixels. */
export interface TextRun {
  readonly words: string;
  readonly box: Box;
}

export type Layer = QuadLayer | SkyLayer | SolidLayer;

/** What seldom changes. It is painted again only when `key` or the window's size does. */
export interface Backdrop {
  readonly key: string;
  paint(scene: Scene): void;
  /** What it is painted over, which changes still more seldom and is kept apart. */
  readonly under?: Backdrop;
}

/** The lowest first. */
export function backdropsUpTo(top?: Backdrop | null): Backdrop[] {
  return top ? [...backdropsUpTo(top.under), top] : [];
}

/** All that a scene's backdrops hold. */
export function stillOf(scene: Scene): Scene {
  const still = createScene(scene);
  for (const backdrop of backdropsUpTo(scene.backdrop)) backdrop.paint(still);
  return still;
}

/** Drawing is in units of the sheet. */
export interface Scene extends Viewport, Placing {
  backdrop: Backdrop | null;
  /** Back to front. */
  readonly layers: Layer[];
  /** The text in the layers, and what covers it, back to front. */
  readonly runs: (TextRun | { readonly covers: Box })[];
}

export function createScene(viewport: Viewport): Scene {
  const { width, height } = viewport;
  return { width, height, ...placingOf(viewport), backdrop: null, layers: [], runs: [] };
}

export function toPixels({ scale, origin }: Scene, { x, y }: Point): Point {
  return { x: origin.x + x * scale, y: origin.y + y * scale };
}

export function toPixelBox({ scale, origin }: Scene, { x, y, width, height }: Box): Box {
  return { x: origin.x + x * scale, y: origin.y + y * scale, width: width * scale, height: height * scale };
}

export function toSheet({ scale, origin }: Scene, { x, y }: Point): Point {
  return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
}

/** The whole window, which may reach beyond the sheet. */
export function windowBox(scene: Scene): Box {
  return { ...toSheet(scene, { x: 0, y: 0 }), width: scene.width / scene.scale, height: scene.height / scene.scale };
}

/** The greatest length up to `units` that is a whole number of pixels, though never less than one. */
export function wholePixels({ scale }: Scene, units: number): number {
  return Math.max(1, Math.floor(units * scale + 1e-6)) / scale;
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
