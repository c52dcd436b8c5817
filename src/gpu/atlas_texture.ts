import { ATLAS } from "../scene/atlas.ts";

export function loadAtlas(device: GPUDevice): GPUTexture {
  const { width, height } = ATLAS;
  const file = Deno.readFileSync(new URL("../../assets/atlas.pam", import.meta.url));
  const texture = device.createTexture({
    size: [width, height],
    format: "rgba8unorm",
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.COPY_SRC,
  });
  // The pixels are all that follows the file's header.
  device.queue.writeTexture({ texture }, file.subarray(-width * height * 4), { bytesPerRow: width * 4 }, [
    width,
    height,
  ]);
  return texture;
}
