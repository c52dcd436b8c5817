/** One frame's commands, and the numbers that they read. They go to the GPU together, as each sending has its cost. */
import { viewOf } from "./resources.ts";

export interface Pass {
  readonly commands: GPURenderPassEncoder;
  readonly target: GPUTexture;
  readonly hasDepth: boolean;
}

export interface FrameBatch {
  /** For what is not drawing. It ends the open pass. */
  encoder(): GPUCommandEncoder;
  /** The open pass, if it draws on `target`. Layers share one where they can, as each costs time and memory. */
  passOn(target: GPUTexture): Pass | undefined;
  /** Ends the open pass, and opens one that draws over what `target` holds. */
  beginPass(target: GPUTexture, depth?: GPURenderPassDepthStencilAttachment): Pass;
  /** Where the GPU will find `floats`, as vertices or as uniforms, until the batch is submitted. */
  upload(floats: readonly number[]): GPUBufferBinding;
  submit(): void;
}

const FIRST_BYTES = 2 ** 16;
/** Of uniforms in a buffer, on any device that has not asked for less. */
const ALIGNMENT = 256;

export function createFrameBatch(device: GPUDevice): FrameBatch {
  const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
  const outgrown: GPUBuffer[] = [];
  let buffer = device.createBuffer({ size: FIRST_BYTES, usage }), used = 0, open: GPUCommandEncoder | undefined;
  let pass: Pass | undefined;

  function encoder(): GPUCommandEncoder {
    pass?.commands.end();
    pass = undefined;
    return open ??= device.createCommandEncoder();
  }

  return {
    encoder,
    passOn: (target) => pass?.target === target ? pass : undefined,
    beginPass(target, depth): Pass {
      const commands = encoder().beginRenderPass({
        colorAttachments: [{ view: viewOf(target), loadOp: "load", storeOp: "store" }],
        depthStencilAttachment: depth,
      });
      return pass = { commands, target, hasDepth: depth !== undefined };
    },
    upload(floats): GPUBufferBinding {
      const data = new Float32Array(floats), size = data.byteLength;
      if (used + size > buffer.size) {
        outgrown.push(buffer);
        buffer = device.createBuffer({ size: 2 * (used + size), usage });
        used = 0;
      }
      const offset = used;
      device.queue.writeBuffer(buffer, offset, data);
      used += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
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
