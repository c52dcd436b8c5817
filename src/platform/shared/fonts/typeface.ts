/** One font file, opened by HarfBuzz. */
import * as hb from "harfbuzzjs";
import { woff2Decode } from "woff-lib/woff2/decode";
import { type GlyphLine, type PlacedGlyph, TRACED_EM_PIXELS, type TracedGlyph } from "../../../scene/glyphs.ts";
import { distanceField, FIELD_REACH } from "./distance_field.ts";
import { edgesOf } from "./outline.ts";

export interface Typeface {
  has(code: number): boolean;
  /** `words` all run one way. */
  shape(words: string, isRightToLeft: boolean): GlyphLine;
}

const buffer = new hb.Buffer();
/** As in the atlas. So a line is as wide as its pieces together, which wrapping counts on. */
const NO_KERNING = [new hb.Feature("kern", 0)];

function traced(font: hb.Font, id: number): TracedGlyph | undefined {
  const extents = font.glyphExtents(id), scale = TRACED_EM_PIXELS / font.face.upem;
  if (!extents?.width) return undefined;
  const left = Math.floor(extents.xBearing * scale - FIELD_REACH);
  const top = Math.ceil(extents.yBearing * scale + FIELD_REACH);
  const width = Math.ceil((extents.xBearing + extents.width) * scale + FIELD_REACH) - left;
  const height = top - Math.floor((extents.yBearing + extents.height) * scale - FIELD_REACH);
  return {
    left: left / TRACED_EM_PIXELS,
    top: top / TRACED_EM_PIXELS,
    width,
    height,
    field: () => distanceField(edgesOf(font, id, { scale, left, top }), width, height),
  };
}

export async function openTypeface(woff2: Uint8Array, weight: number): Promise<Typeface> {
  const face = new hb.Face(new hb.Blob(await woff2Decode(woff2))), font = new hb.Font(face), { upem } = face;
  font.setVariations([new hb.Variation("wght", weight)]);
  const known = new Map<number, TracedGlyph | undefined>();

  return {
    has: (code) => Boolean(font.nominalGlyph(code)),
    shape(words, isRightToLeft): GlyphLine {
      buffer.reset();
      buffer.addText(words);
      buffer.setFlags(hb.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
      buffer.setDirection(isRightToLeft ? hb.Direction.RTL : hb.Direction.LTR);
      buffer.guessSegmentProperties();
      // Arabic needs its kerning, and its words are never cut.
      hb.shape(font, buffer, isRightToLeft ? [] : NO_KERNING);
      const positions = buffer.getGlyphPositions(), glyphs: PlacedGlyph[] = [];
      let pen = 0;
      buffer.getGlyphInfos().forEach(({ codepoint: id }, i) => {
        if (!known.has(id)) known.set(id, traced(font, id));
        const glyph = known.get(id), { xAdvance, xOffset, yOffset } = positions[i];
        if (glyph) glyphs.push({ glyph, x: (pen + xOffset) / upem, y: yOffset / upem });
        pen += xAdvance;
      });
      return { ems: pen / upem, glyphs };
    },
  };
}
