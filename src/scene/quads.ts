/** Shapes and sprites, all drawn by shaders/quads.wgsl. */
import { type Source, type SpriteName, spriteSource } from "./atlas.ts";
import { type Colour, WHITE } from "./colour.ts";
import type { TracedGlyph } from "./glyphs.ts";
import { type Box, boxAround, type Point, type QuadLayer, type Scene, toPixelBox } from "./scene.ts";

export const QUAD = { shape: 0, overlaid: 1, sprite: 2, glyph: 3, traced: 4 } as const;
export const FLOATS_PER_QUAD = 23;
/** Where among them its source begins. */
export const SOURCE_FLOAT = 16;

export const NO_SOURCE: Source = [0, 0, 0, 0];

export interface Style {
  readonly fill: Colour;
  /** Makes the fill a gradient from top to bottom. */
  readonly bottom?: Colour;
  readonly radius?: number;
  /** Draws only an inner band of this width. */
  readonly outline?: number;
  readonly blur?: number;
  /** Clockwise, in radians. */
  readonly angle?: number;
  readonly opacity?: number;
  /** Stretched over the fill, and cut to the shape. */
  readonly overlay?: SpriteName;
}

/** Adds a quad whose box is in pixels. */
export function addQuad(scene: Scene, box: Box, style: Style, kind: number, source: Source, fieldPixels = 0): void {
  let layer = scene.layers.at(-1);
  if (layer?.kind !== "quads") scene.layers.push(layer = { kind: "quads", floats: [], traced: [] });
  const { floats } = layer;
  const halfWidth = box.width / 2, halfHeight = box.height / 2;
  const radius = Math.min((style.radius ?? 0) * scene.scale, halfWidth, halfHeight);
  floats.push(box.x + halfWidth, box.y + halfHeight, halfWidth, halfHeight);
  floats.push(
    style.angle ?? 0,
    radius,
    (style.outline ?? 0) * scene.scale,
    Math.max(1, (style.blur ?? 0) * scene.scale),
  );
  const { fill, bottom = fill } = style;
  floats.push(fill[0], fill[1], fill[2], fill[3], bottom[0], bottom[1], bottom[2], bottom[3]);
  floats.push(source[0], source[1], source[2], source[3], kind, style.opacity ?? 1, fieldPixels);
}

/** Its source is left to the renderer, which has a texture of its own for these. */
export function addTracedQuad(scene: Scene, box: Box, style: Style, glyph: TracedGlyph, fieldPixels: number): void {
  addQuad(scene, box, style, QUAD.traced, NO_SOURCE, fieldPixels);
  const { floats, traced } = scene.layers.at(-1) as QuadLayer;
  traced.push({ glyph, firstFloat: floats.length - FLOATS_PER_QUAD });
}

/** The box on whole pixels, so that its edges are sharp. */
export function snappedPixels(scene: Scene, box: Box): Box {
  const { x, y, width, height } = toPixelBox(scene, box);
  // The nudge keeps boxes a whole number of pixels apart from rounding different ways.
  const snap = (value: number): number => Math.round(value + 0.001);
  return { x: snap(x), y: snap(y), width: Math.max(1, snap(width)), height: Math.max(1, snap(height)) };
}

export function rect(scene: Scene, box: Box, style: Style): void {
  if (box.width <= 0 || box.height <= 0) return;
  const pixels = style.angle === undefined ? snappedPixels(scene, box) : toPixelBox(scene, box);
  if (style.overlay) addQuad(scene, pixels, style, QUAD.overlaid, spriteSource(style.overlay, pixels.width));
  else addQuad(scene, pixels, style, QUAD.shape, NO_SOURCE);
}

export function disc(scene: Scene, centre: Point, radius: number, style: Style): void {
  rect(scene, boxAround(centre, 2 * radius), { ...style, radius, angle: 0 });
}

export function line(scene: Scene, from: Point, to: Point, width: number, style: Style): void {
  const dx = to.x - from.x, dy = to.y - from.y;
  const box = boxAround({ x: from.x + dx / 2, y: from.y + dy / 2 }, Math.hypot(dx, dy) + width, width);
  rect(scene, box, { ...style, radius: width / 2, angle: Math.atan2(dy, dx) });
}

/** `fill` tints it. */
export function sprite(scene: Scene, name: SpriteName, centre: Point, size: number, style: Partial<Style> = {}): void {
  const pixels = toPixelBox(scene, boxAround(centre, size));
  addQuad(scene, pixels, { fill: WHITE, ...style }, QUAD.sprite, spriteSource(name, pixels.width));
}
