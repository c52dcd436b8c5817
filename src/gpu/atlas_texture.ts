import { ATLAS } from "../scene/atlas.ts";
import { EMBLEMS } from "../scene/mesh.ts";
import type { Pixels } from "./offscreen.ts";

export function atlasTexture(device: GPUDevice, { width, height, data }: Pixels): GPUTexture {
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [width, height], format: "rgba8unorm", usage });
  device.queue.writeTexture({ texture }, data, { bytesPerRow: width * 4 }, [width, height]);
  return texture;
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
