/** The apple of the atlas as a Windows icon. */
import { Buffer } from "node:buffer";
import { encode } from "fast-png";
import { spritePixels } from "../../src/platform/desktop/gpu/atlas_file.ts";
import { ATLAS } from "../../src/scene/atlas.ts";

const HEADER_BYTES = 6;
const ENTRY_BYTES = 16;

/** An .ico file is a header, an entry for each size, and then each size as a PNG. */
export function iconFile(): Uint8Array {
  const sides = ATLAS.sprites.apple.map((source) => source[2]);
  const pictures = sides.map((side) => encode(spritePixels("apple", side)));
  const index = Buffer.alloc(HEADER_BYTES + ENTRY_BYTES * sides.length);
  index.set([0, 0, 1, 0, sides.length, 0]);
  let offset = index.length;
  pictures.forEach((picture, i) => {
    const entry = index.subarray(HEADER_BYTES + ENTRY_BYTES * i);
    entry.set([sides[i], sides[i], 0, 0, 1, 0, 32, 0]); // No palette, one plane, 32 bits a pixel.
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += picture.length;
  });
  return Buffer.concat([index, ...pictures]);
}
