/** `deno task bake`: paints the sprites and traces the font into src/assets/atlas.pam and src/assets/atlas.json. */
import { FONT, traceGlyphs } from "./glyphs.ts";
import { type Image, stamp } from "./image.ts";
import { paintSprites } from "./sprites.ts";

const WIDTH = 1024;
const BORDER = 1;

/** Lays the images out on shelves, tallest first. */
function pack(images: readonly Image[]): { atlas: Image; boxes: Map<Image, number[]> } {
  const boxes = new Map<Image, number[]>();
  let x = WIDTH, top = 0, bottom = 0;
  for (const image of [...new Set(images)].toSorted((a, b) => b.height - a.height)) {
    if (x + image.width + 2 * BORDER > WIDTH) [x, top, bottom] = [0, bottom, bottom + image.height + 2 * BORDER];
    boxes.set(image, [x + BORDER, top + BORDER, image.width, image.height]);
    x += image.width + 2 * BORDER;
  }
  const atlas = { width: WIDTH, height: bottom, data: new Uint8Array(WIDTH * bottom * 4) };
  for (const [image, [left, top]] of boxes) stamp(atlas, image, left, top);
  return { atlas, boxes };
}

const sprites = await paintSprites();
const glyphs = await traceGlyphs();
const { atlas, boxes } = pack([...Object.values(sprites).flat(), ...glyphs.map((glyph) => glyph.image)]);

const index = {
  width: atlas.width,
  height: atlas.height,
  ...FONT,
  sprites: Object.fromEntries(Object.entries(sprites).map(([name, levels]) => [name, levels.map((i) => boxes.get(i))])),
  glyphs: Object.fromEntries(glyphs.map(({ character, image, metrics }) => {
    return [character, [...boxes.get(image)!, ...metrics.map((value) => Number(value.toFixed(4)))]];
  })),
};
await Deno.writeTextFile(new URL("../../src/assets/atlas.json", import.meta.url), `${JSON.stringify(index)}\n`);

// Netpbm's uncompressed format: unpacking a PNG would take longer than drawing the first picture.
const header = `P7\nWIDTH ${atlas.width}\nHEIGHT ${atlas.height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;
await Deno.writeFile(new URL("../../src/assets/atlas.pam", import.meta.url), new Blob([header, atlas.data]).stream());
