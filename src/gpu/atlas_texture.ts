import { ATLAS, type SpriteName, spriteSource } from "../scene/atlas.ts";
import { EMBLEMS } from "../scene/mesh.ts";
import type { Pixels } from "./offscreen.ts";

const FILE = new URL("../assets/atlas.pam", import.meta.url);
const BYTES_PER_ROW = ATLAS.width * 4;

/** Rows of the atlas. They are counted back from the file's end, as its pixels are all that follows its header. */
function readRows(first: number, count: number): Uint8Array<ArrayBuffer> {
  using file = Deno.openSync(FILE);
  const bytes = new Uint8Array(count * BYTES_PER_ROW);
  file.seekSync(file.seekSync(0, Deno.SeekMode.End) - (ATLAS.height - first) * BYTES_PER_ROW, Deno.SeekMode.Start);
  for (let read = 0; read < bytes.length;) read += file.readSync(bytes.subarray(read)) ?? Infinity;
  return bytes;
}

export function loadAtlas(device: GPUDevice): GPUTexture {
  const size = [ATLAS.width, ATLAS.height];
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size, format: "rgba8unorm", usage });
  device.queue.writeTexture({ texture }, readRows(0, ATLAS.height), { bytesPerRow: BYTES_PER_ROW }, size);
  return texture;
}

export function spritePixels(name: SpriteName, pixels: number): Pixels {
  const [x, y, width, height] = spriteSource(name, pixels), rows = readRows(y, height);
  const data = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    data.set(rows.subarray(row * BYTES_PER_ROW + x * 4).subarray(0, width * 4), row * width * 4);
  }
  return { width, height, data };
}

/** The emblems as an array of textures after one blank, with the atlas's smaller copies as their mipmaps. */
export function emblemTexture(device: GPUDevice, atlas: GPUTexture): GPUTexture {
  const sizes = ATLAS.sprites[EMBLEMS[0]];
  const texture = device.createTexture({
    size: [sizes[0][2], sizes[0][3], EMBLEMS.length + 1],
    mipLevelCount: sizes.length,
    format: atlas.format,
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  const encoder = device.createCommandEncoder();
  EMBLEMS.forEach((name, i) => {
    ATLAS.sprites[name].forEach(([x, y, width, height], mipLevel) => {
      const to = { texture, mipLevel, origin: [0, 0, i + 1] };
      encoder.copyTextureToTexture({ texture: atlas, origin: [x, y, 0] }, to, [width, height, 1]);
    });
  });
  device.queue.submit([encoder.finish()]);
  return texture;
}
