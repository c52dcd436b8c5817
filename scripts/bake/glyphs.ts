import { createRequire } from "node:module";
import type { Image } from "./image.ts";

// The package's ES module build has imports that only bundlers resolve.
const require = createRequire(import.meta.url);
const { Msdfgen } = require("msdfgen-wasm") as typeof import("msdfgen-wasm");

export const FONT = { emPixels: 32, rangePixels: 6 };

/** Latin with its accents, Cyrillic, and common punctuation. */
const RANGES = [[0x20, 0x7e], [0xa1, 0x17f], [0x400, 0x45f], [0x490, 0x491], [0x2013, 0x2026], [0x20ac, 0x20ac]];

export interface BakedGlyph {
  readonly character: string;
  readonly image: Image;
  /** In ems: the pen's step, then the image's left edge and its top edge above the baseline. */
  readonly metrics: readonly [advance: number, left: number, top: number];
}

function packageFile(specifier: string): Uint8Array<ArrayBuffer> {
  return Deno.readFileSync(require.resolve(specifier));
}

export async function traceGlyphs(): Promise<BakedGlyph[]> {
  const tracer = await Msdfgen.create(packageFile("msdfgen-wasm/wasm").buffer);
  const codes = RANGES.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => first + i));
  tracer.loadFont(packageFile("@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf"), codes);
  return tracer.glyphs.map((glyph) => {
    const field = tracer.computeGlpyhMsdfData(glyph, { size: FONT.emPixels, range: FONT.rangePixels });
    const { width, height } = field;
    const data = new Uint8Array(width * height > 0 ? new Uint8Array(tracer.generateBitmap(glyph, field).buffer) : []);
    return {
      character: String.fromCodePoint(glyph.unicode),
      image: { width, height, data },
      metrics: [glyph.advance, -field.xTranslate, height / field.scale - field.yTranslate],
    };
  });
}
