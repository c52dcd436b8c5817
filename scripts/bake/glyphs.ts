import { createRequire } from "node:module";
import type { Image } from "./image.ts";

// The package's ES module build has imports that only bundlers resolve.
const require = createRequire(import.meta.url);
const { Msdfgen } = require("msdfgen-wasm") as typeof import("msdfgen-wasm");

export const FONT = { emPixels: 32, rangePixels: 6 };

/** Latin with its accents, Cyrillic, and common punctuation. */
const RANGES = [[0x20, 0x7e], [0xa0, 0x17f], [0x218, 0x21b], [0x400, 0x45f], [0x490, 0x491], [0x2013, 0x2026]];
const OTHERS = "ẞ€‹›№−";

/** What Nunito may lack: a look-alike, and how much of its step to take. */
const STAND_INS: Readonly<Record<string, readonly [like: string, share: number]>> = {
  "\u2009": [" ", 0.6],
  "\u202f": [" ", 0.6],
  "\u2010": ["-", 1],
  "\u2011": ["-", 1],
};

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
  codes.push(...Array.from(OTHERS, (character) => character.codePointAt(0)!));
  tracer.loadFont(packageFile("@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf"), codes);
  const glyphs = tracer.glyphs.map((glyph): BakedGlyph => {
    const field = tracer.computeGlpyhMsdfData(glyph, { size: FONT.emPixels, range: FONT.rangePixels });
    const { width, height } = field;
    const data = new Uint8Array(width * height > 0 ? new Uint8Array(tracer.generateBitmap(glyph, field).buffer) : []);
    return {
      character: String.fromCodePoint(glyph.unicode),
      image: { width, height, data },
      metrics: [glyph.advance, -field.xTranslate, height / field.scale - field.yTranslate],
    };
  });
  return glyphs.concat(
    Object.entries(STAND_INS).map(([character, [like, share]]) => {
      const { image, metrics: [advance, left, top] } = glyphs.find((glyph) => glyph.character === like)!;
      return { character, image, metrics: [advance * share, left, top] };
    }),
  );
}
