/** Lays out text as distance-field glyphs, which are sharp at any size. */
import { ATLAS, type Glyph } from "./atlas.ts";
import type { Colour } from "./colour.ts";
import { addQuad, QUAD } from "./quads.ts";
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
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 };

function glyphsOf(words: string): Glyph[] {
  return [...words.normalize()].map((character) => ATLAS.glyphs[character] ?? ATLAS.glyphs["?"]!);
}

export function canDraw(words: string): boolean {
  return [...words.normalize()].every((character) => character in ATLAS.glyphs);
}

export function textWidth(words: string, size: number): number {
  return glyphsOf(words).reduce((width, glyph) => width + glyph[4], 0) * size;
}

/** One line, with the middle of its capitals at `at.y`. */
export function text(scene: Scene, words: string, at: Point, style: TextStyle): void {
  const ems = textWidth(words, 1);
  const em = Math.min(style.size, (style.fit ?? Infinity) / ems) * scene.scale;
  const anchor = toPixels(scene, at);
  const baseline = Math.round(anchor.y + em * CAPITAL_HEIGHT / 2);
  const texel = em / ATLAS.emPixels;
  const field = ATLAS.rangePixels * texel;
  const { edge, fill, bottom, opacity } = style;
  const start = Math.round(anchor.x - ems * em * ALIGNMENT[style.align ?? "left"]);
  if (words) scene.runs.push({ words, box: { x: start, y: anchor.y - em / 2, width: ems * em, height: em } });
  // An edge must end inside the field, or each glyph's whole box would show.
  const outline = Math.min(EDGE_EMS * em, field / 2 - 0.5) / scene.scale;
  for (
    const pass of edge ? [{ fill: edge, outline, opacity }, { fill, bottom, opacity }] : [{ fill, bottom, opacity }]
  ) {
    let pen = start;
    for (const glyph of glyphsOf(words)) {
      const [, , width, height, advance, left, top] = glyph;
      const box = { x: pen + left * em, y: baseline - top * em, width: width * texel, height: height * texel };
      if (width > 0) addQuad(scene, box, pass, QUAD.glyph, glyph, Math.max(1, field));
      pen += advance * em;
    }
  }
}

export function wrap(words: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Wrapped text whose first line is at `at`. Returns the y of the line after its last. */
export function paragraph(scene: Scene, words: string, at: Point, width: number, style: TextStyle): number {
  const lines = wrap(words, style.size, width);
  const spacing = style.size * 1.35;
  lines.forEach((line, i) => text(scene, line, { x: at.x, y: at.y + i * spacing }, { fit: width, ...style }));
  return at.y + lines.length * spacing;
}
