/** Sets a line in any script: cuts it into runs of one font and one direction, and shapes each. */
import type { Typesetter } from "../../../scene/fonts.ts";
import { bakedLine, type GlyphLine, graphemesOf, isBaked, type PlacedGlyph } from "../../../scene/glyphs.ts";
import { familiesFor, type FontFamily } from "./families.ts";
import { createFontShelf, type FontShelf, type ReadFont } from "./font_shelf.ts";
import { unbrokenPieces } from "./line_ends.ts";
import { type DirectedGrapheme, standingOrder } from "./reading_order.ts";
import type { Typeface } from "./typeface.ts";

interface FontRun {
  /** With none, it is from the atlas, or boxes. */
  readonly face: Typeface | null;
  readonly isRightToLeft: boolean;
  /** From left to right. */
  readonly graphemes: string[];
}

const UNSEEN = /^\p{Default_Ignorable_Code_Point}+$/u;

function charactersIn(words: string): DirectedGrapheme[] {
  return standingOrder(graphemesOf(words)).filter(({ grapheme }) => !UNSEEN.test(grapheme));
}

function joined(runs: readonly FontRun[]): GlyphLine {
  const glyphs: PlacedGlyph[] = [];
  let ems = 0;
  for (const { face, isRightToLeft, graphemes } of runs) {
    const line = face?.shape((isRightToLeft ? graphemes.toReversed() : graphemes).join(""), isRightToLeft) ??
      bakedLine(graphemes);
    for (const placed of line.glyphs) glyphs.push({ ...placed, x: ems + placed.x });
    ems += line.ems;
  }
  return { ems, glyphs };
}

export function createTypesetter(read: ReadFont): Typesetter {
  const shelf = createFontShelf(read);
  const find: FontShelf["find"] = (grapheme, families) => isBaked(grapheme) ? null : shelf.find(grapheme, families);

  async function loadFor(grapheme: string, families: readonly FontFamily[]): Promise<void> {
    for (let found; typeof (found = find(grapheme, families)) === "function";) await found();
  }

  return {
    line(words, language): GlyphLine | undefined {
      const families = familiesFor(words, language), runs: FontRun[] = [];
      for (const { grapheme, isRightToLeft } of charactersIn(words)) {
        const face = find(grapheme, families), last = runs.at(-1);
        if (typeof face === "function") return undefined;
        if (last?.face === face && last.isRightToLeft === isRightToLeft) last.graphemes.push(grapheme);
        else runs.push({ face, isRightToLeft, graphemes: [grapheme] });
      }
      return joined(runs);
    },
    async load(words, language): Promise<void> {
      const families = familiesFor(words, language);
      await Promise.all(charactersIn(words).map(({ grapheme }) => loadFor(grapheme, families)));
    },
    pieces: unbrokenPieces,
  };
}
