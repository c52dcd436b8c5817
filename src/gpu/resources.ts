/** What the pipelines have in common. */
import type { MeshBuffers } from "./mesh_buffers.ts";

export interface Gpu {
  readonly device: GPUDevice;
  readonly format: GPUTextureFormat;
  readonly atlas: GPUTexture;
  readonly meshes: MeshBuffers;
}

/** Draws one layer over what `target` holds, and submits it, so that its buffers are free for the next. */
export type Painter<Layer> = (layer: Layer, target: GPUTexture) => void;

/** For colours with alpha already multiplied in. */
export const OVER: GPUBlendState = {
  color: { srcFactor: "one", dstFactor: "one-minus-src-alpha" },
  alpha: { srcFactor: "one", dstFactor: "one-minus-src-alpha" },
};

/** Makes the value on first use. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => made ??= make();
}

export function uniformBuffer(device: GPUDevice, floats: number): GPUBuffer {
  return device.createBuffer({ size: floats * 4, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST });
}

/** Gives a function that uploads vertices, into a buffer that is replaced only when it is too small. */
export function vertexUploader(device: GPUDevice): (floats: Float32Array<ArrayBuffer>) => GPUBuffer {
  let buffer: GPUBuffer | undefined;
  return (floats) => {
    if (!buffer || buffer.size < floats.byteLength) {
      buffer?.destroy();
      const size = Math.max(4096, 2 * floats.byteLength);
      buffer = device.createBuffer({ size, usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST });
    }
    device.queue.writeBuffer(buffer, 0, floats);
    return buffer;
  };
}

/** Tightly packed float attributes of these sizes, at locations from 0. */
export function floatLayout(sizes: readonly (2 | 3 | 4)[], stepMode: GPUVertexStepMode): GPUVertexBufferLayout {
  let arrayStride = 0;
  const attributes = sizes.map((size, shaderLocation): GPUVertexAttribute => {
    const offset = arrayStride;
    arrayStride += size * 4;
    return { shaderLocation, offset, format: `float32x${size}` };
  });
  return { arrayStride, stepMode, attributes };
}

export function bindAll(
  device: GPUDevice,
  layout: GPUBindGroupLayout,
  resources: readonly GPUBindingResource[],
): GPUBindGroup {
  return device.createBindGroup({ layout, entries: resources.map((resource, binding) => ({ binding, resource })) });
}

export function submitPass(
  device: GPUDevice,
  descriptor: GPURenderPassDescriptor,
  record: (pass: GPURenderPassEncoder) => void,
): void {
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass(descriptor);
  record(pass);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

export function onto(target: GPUTexture): GPURenderPassDescriptor {
  return { colorAttachments: [{ view: target.createView(), loadOp: "load", storeOp: "store" }] };
}
