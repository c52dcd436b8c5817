/** One frame's commands, and the numbers that they read. They go to the GPU together, as each sending has its cost. */

export interface FrameBatch {
  encoder(): GPUCommandEncoder;
  /** Where the GPU will find `floats`, as vertices or as uniforms, until the batch is submitted. */
  upload(floats: readonly number[]): GPUBufferBinding;
  submit(): void;
}

const FIRST_BYTES = 2 ** 16;

export function createFrameBatch(device: GPUDevice): FrameBatch {
  const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const alignment = device.limits.minUniformBufferOffsetAlignment, outgrown: GPUBuffer[] = [];
  let buffer = device.createBuffer({ size: FIRST_BYTES, usage }), used = 0, open: GPUCommandEncoder | undefined;
  const encoder = (): GPUCommandEncoder => open ??= device.createCommandEncoder();

  return {
    encoder,
    upload(floats): GPUBufferBinding {
      const data = new Float32Array(floats), size = data.byteLength;
      if (used + size > buffer.size) {
        outgrown.push(buffer);
        buffer = device.createBuffer({ size: 2 * (used + size), usage });
        used = 0;
      }
      const offset = used;
      device.queue.writeBuffer(buffer, offset, data);
      used += Math.ceil(size / alignment) * alignment;
      return { buffer, offset, size };
    },
    submit(): void {
      const commands = encoder().finish();
      [open, used] = [undefined, 0];
      device.queue.submit([commands]);
      for (const old of outgrown.splice(0)) old.destroy();
    },
  };
}
