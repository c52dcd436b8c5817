/** What the pipelines have in common. */
import type { FrameBatch } from "./frame_batch.ts";
import type { GlyphSheet } from "./glyph_sheet.ts";
import type { MeshBuffers } from "./mesh_buffers.ts";

export interface Gpu {
  readonly device: GPUDevice;
  readonly format: GPUTextureFormat;
  readonly atlas: GPUTexture;
  readonly glyphs: GlyphSheet;
  readonly meshes: MeshBuffers;
  readonly batch: FrameBatch;
}

/** Draws one layer over what `target` holds, in the frame's batch. */
export type Painter<Layer> = (layer: Layer, target: GPUTexture) => void;

export const DEPTH_FORMAT: GPUTextureFormat = "depth32float";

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

/** A shader's bindings: its numbers, wherever they are in their buffer, and then what its fragments read. */
export interface ShaderBindings {
  readonly layout: GPUPipelineLayout;
  bind(pass: GPURenderPassEncoder, numbers: GPUBufferBinding, read: readonly GPUBindingResource[]): void;
}

/** It keeps its group from pass to pass. Groups and views hold a kilobyte each until a full garbage collection. */
export function shaderBindings(
  device: GPUDevice,
  kinds: readonly Pick<GPUBindGroupLayoutEntry, "texture" | "sampler">[],
): ShaderBindings {
  const { VERTEX, FRAGMENT } = GPUShaderStage;
  const groupLayout = device.createBindGroupLayout({
    entries: [
      { binding: 0, visibility: VERTEX | FRAGMENT, buffer: { hasDynamicOffset: true } },
      ...kinds.map((kind, i) => ({ binding: i + 1, visibility: FRAGMENT, ...kind })),
    ],
  });
  let bound: readonly unknown[] = [], group: GPUBindGroup;
  return {
    layout: device.createPipelineLayout({ bindGroupLayouts: [groupLayout] }),
    bind(pass, { buffer, offset = 0, size }, read): void {
      const wanted = [buffer, ...read];
      if (wanted.some((resource, i) => resource !== bound[i])) {
        [bound, group] = [wanted, bindAll(device, groupLayout, [{ buffer, size }, ...read])];
      }
      pass.setBindGroup(0, group, [offset]);
    },
  };
}

const VIEWS = new WeakMap<GPUTexture, GPUTextureView>();

export function viewOf(texture: GPUTexture): GPUTextureView {
  if (!VIEWS.has(texture)) VIEWS.set(texture, texture.createView());
  return VIEWS.get(texture)!;
}
