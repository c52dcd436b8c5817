/** Drawing with no window. */

export const OFFSCREEN_FORMAT: GPUTextureFormat = "rgba8unorm";

/** RGBA, row by row from the top. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

export function createTarget(device: GPUDevice, width: number, height: number, format: GPUTextureFormat): GPUTexture {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST;
  return device.createTexture({ size: [width, height], format, usage });
}

/** Has `draw` fill a texture, and reads it back. A fault in its GPU calls is thrown. */
export async function drawOffscreen(
  device: GPUDevice,
  width: number,
  height: number,
  draw: (target: GPUTexture) => void,
): Promise<Pixels> {
  device.pushErrorScope("validation");
  const texture = createTarget(device, width, height, OFFSCREEN_FORMAT);
  draw(texture);
  const bytesPerRow = Math.ceil(width * 4 / 256) * 256;
  const buffer = device.createBuffer({
    size: bytesPerRow * height,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  const fault = await device.popErrorScope();
  if (fault) throw new Error(`drawing failed: ${fault.message}`);

  await buffer.mapAsync(GPUMapMode.READ);
  const padded = new Uint8Array(buffer.getMappedRange());
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    data.set(padded.subarray(y * bytesPerRow, y * bytesPerRow + width * 4), y * width * 4);
  }
  buffer.destroy();
  texture.destroy();
  return { width, height, data };
}
