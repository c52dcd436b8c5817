/** Lays out text as distance-field glyphs, which are sharp at any size. */
import { ATLAS } from "./atlas.ts";
import type { Colour } from "./colour.ts";
import { lineOf, piecesOf } from "./fonts.ts";
import { BOX_EMS, type PlacedGlyph, TRACED_EM_PIXELS } from "./glyphs.ts";
import { addQuad, addTracedQuad, NO_SOURCE, QUAD, type Style } from "./quads.ts";
import { type Point, type Scene, toPixels } from "./scene.ts";

export interface TextStyle {
  /** The em, in units. */
  readonly size: number;
  readonly fill: Colour;
  readonly bottom?: Colour;
  readonly align?: "left" | "centre" | "right";
  /** A border round the letters, for text over a busy picture. */
  readonly edge?: Colour;
  readonly opacity?: number;
  /** Text wider than this is drawn smaller. */
  readonly fit?: number;
}

const CAPITAL_HEIGHT = 0.705;
const EDGE_EMS = 0.07;
const FIELD_EMS = ATLAS.rangePixels / ATLAS.emPixels;
const BOX_STROKE_EMS = 0.09;
const LINE_EMS = 1.35;
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 };

export { isBaked as canDraw } from "./glyphs.ts";

export function textWidth(words: string, size: number): number {
  return lineOf(words).ems * size;
}

/** `start` and `em` are in pixels. */
function addGlyph(scene: Scene, placed: PlacedGlyph, start: Point, em: number, style: Style): void {
  const { glyph } = placed, x = start.x + placed.x * em, y = start.y - placed.y * em;
  const field = Math.max(1, FIELD_EMS * em);
  if (glyph === "box") {
    const stroke = BOX_STROKE_EMS * em, edge = (style.outline ?? 0) * scene.scale, height = CAPITAL_HEIGHT * em + edge;
    const box = {
      x: x + stroke - edge,
      y: y - height,
      width: BOX_EMS * em + 2 * (edge - stroke),
      height: height + edge,
    };
    addQuad(scene, box, { ...style, outline: (stroke + 2 * edge) / scene.scale }, QUAD.shape, NO_SOURCE);
  } else if ("field" in glyph) {
    const { left, top, width, height } = glyph, texel = em / TRACED_EM_PIXELS;
    const box = { x: x + left * em, y: y - top * em, width: width * texel, height: height * texel };
    addTracedQuad(scene, box, style, glyph, field);
  } else {
    const [, , width, height, , left, top] = glyph, texel = em / ATLAS.emPixels;
    const box = { x: x + left * em, y: y - top * em, width: width * texel, height: height * texel };
    addQuad(scene, box, style, QUAD.glyph, glyph, field);
  }
}

/** One line, with the middle of its capitals at `at.y`. */
export function text(scene: Scene, words: string, at: Point, style: TextStyle): void {
  const { ems, glyphs } = lineOf(words);
  const em = Math.min(style.size, (style.fit ?? Infinity) / ems) * scene.scale;
  const anchor = toPixels(scene, at);
  const baseline = Math.round(anchor.y + em * CAPITAL_HEIGHT / 2);
  const { edge, fill, bottom, opacity } = style;
  const start = Math.round(anchor.x - ems * em * ALIGNMENT[style.align ?? "left"]);
  if (words) scene.runs.push({ words, box: { x: start, y: anchor.y - em / 2, width: ems * em, height: em } });
  // An edge must end inside the field, or each glyph's whole box would show.
  const outline = Math.min(EDGE_EMS * em, FIELD_EMS * em / 2 - 0.5) / scene.scale, pen = { x: start, y: baseline };
  for (
    const pass of edge ? [{ fill: edge, outline, opacity }, { fill, bottom, opacity }] : [{ fill, bottom, opacity }]
  ) {
    for (const glyph of glyphs) addGlyph(scene, glyph, pen, em, pass);
  }
}

/** If there would be more than `mostLines`, the last holds all that is left. */
export function wrap(words: string, size: number, width: number, mostLines = Infinity): string[] {
  const lines: string[] = [], bare = (part: string): string => part.replace(/ $/, "");
  let ems = 0;
  for (const piece of piecesOf(words)) {
    const fits = (ems + lineOf(bare(piece)).ems) * size <= width + 1e-9;
    if (lines.length > 0 && (fits || lines.length >= mostLines)) lines[lines.length - 1] += piece;
    else [ems, lines[lines.length]] = [0, piece];
    ems += lineOf(piece).ems;
  }
  return lines.map(bare);
}

export function paragraphHeight(words: string, size: number, width: number): number {
  return wrap(words, size, width).length * size * LINE_EMS;
}

/** Wrapped text whose first line is at `at`. Returns the y of the line after its last. */
export function paragraph(scene: Scene, words: string, at: Point, width: number, style: TextStyle): number {
  const lines = wrap(words, style.size, width);
  const spacing = style.size * LINE_EMS;
  lines.forEach((line, i) => text(scene, line, { x: at.x, y: at.y + i * spacing }, { fit: width, ...style }));
  return at.y + lines.length * spacing;
}
