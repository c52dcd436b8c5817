/** Reads the baked atlas, whole or a sprite at a time. */
import type { Pixels } from "../../../gpu/offscreen.ts";
import { ATLAS, type SpriteName, spriteSource } from "../../../scene/atlas.ts";

const FILE = new URL("../../../assets/atlas.pam", import.meta.url);
const BYTES_PER_ROW = ATLAS.width * 4;

/** Rows of the atlas. They are counted back from the file's end, as its pixels are all that follows its header. */
function readRows(first: number, count: number): Uint8Array<ArrayBuffer> {
  using file = Deno.openSync(FILE);
  const bytes = new Uint8Array(count * BYTES_PER_ROW);
  file.seekSync(file.seekSync(0, Deno.SeekMode.End) - (ATLAS.height - first) * BYTES_PER_ROW, Deno.SeekMode.Start);
  for (let read = 0; read < bytes.length;) read += file.readSync(bytes.subarray(read)) ?? Infinity;
  return bytes;
}

export function readAtlas(): Pixels {
  return { width: ATLAS.width, height: ATLAS.height, data: readRows(0, ATLAS.height) };
}

export function spritePixels(name: SpriteName, pixels: number): Pixels {
  const [x, y, width, height] = spriteSource(name, pixels), rows = readRows(y, height);
  const data = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    data.set(rows.subarray(row * BYTES_PER_ROW + x * 4).subarray(0, width * 4), row * width * 4);
  }
  return { width, height, data };
}
