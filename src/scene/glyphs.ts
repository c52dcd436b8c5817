/** A line of text as glyphs in their places, and how one is made from the atlas alone. */
import { ATLAS, type Glyph } from "./atlas.ts";

/** A glyph of a loaded font, as a distance field. Its edges are in ems, as those of a baked one are. */
export interface TracedGlyph {
  readonly left: number;
  readonly top: number;
  /** In texels. */
  readonly width: number;
  readonly height: number;
  /** One byte a texel, row by row from the top. It is worked out on each call. */
  field(): Uint8Array<ArrayBuffer>;
}

/** Finer than the atlas, for the strokes of Han characters. Its fields reach as far, in ems. */
export const TRACED_EM_PIXELS = 48;

/** In ems from the start of the baseline, rightwards and upwards. */
export interface PlacedGlyph {
  readonly glyph: Glyph | TracedGlyph | "box";
  readonly x: number;
  readonly y: number;
}

export interface GlyphLine {
  readonly ems: number;
  readonly glyphs: readonly PlacedGlyph[];
}

export const BOX_EMS = 0.7;

/** Whether the atlas has all of it, so that no font is needed. */
export function isBaked(words: string): boolean {
  for (const character of words.normalize()) if (!(character in ATLAS.glyphs)) return false;
  return true;
}

let segmenter: Intl.Segmenter | undefined;

/** Characters as people count them, each in its composed form. */
export function graphemesOf(words: string): string[] {
  if (isBaked(words)) return [...words.normalize()];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(words.normalize()), ({ segment }) => segment);
}

/** From left to right. What the atlas lacks is a box, or with `leavesGaps` the room for one. */
export function bakedLine(graphemes: readonly string[], leavesGaps = false): GlyphLine {
  const glyphs: PlacedGlyph[] = [];
  let ems = 0;
  for (const grapheme of graphemes) {
    const glyph = ATLAS.glyphs[grapheme];
    if (glyph ? glyph[2] > 0 : !leavesGaps) glyphs.push({ glyph: glyph ?? "box", x: ems, y: 0 });
    ems += glyph?.[4] ?? BOX_EMS;
  }
  return { ems, glyphs };
}
