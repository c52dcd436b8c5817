import code from "../../shaders/solids.wgsl" with { type: "text" };
import { FLOATS_PER_VERTEX, type Material, type SolidLayer } from "../scene/mesh.ts";
import { type Box, overlap } from "../scene/scene.ts";
import { emblemTexture } from "./atlas_texture.ts";
import type { Pass } from "./frame_batch.ts";
import { DEPTH_FORMAT, floatLayout, type Gpu, OVER, type Painter, shaderBindings, viewOf } from "./resources.ts";

export function solidPainter({ device, format, atlas, meshes, batch }: Gpu): Painter<SolidLayer> {
  const module = device.createShaderModule({ code });
  const { layout, bind } = shaderBindings(device, [{ texture: { viewDimension: "2d-array" } }, { sampler: {} }]);
  const emblems = emblemTexture(device, atlas).createView();
  const sampler = device.createSampler({ minFilter: "linear", magFilter: "linear", mipmapFilter: "linear" });
  const pipelines: Partial<Record<Material, GPURenderPipeline>> = {};
  let depth: GPUTexture | undefined, used: Box[] = [];

  function createPipeline(material: Material): GPURenderPipeline {
    const blended = material === "glass" || material === "xray" || material === "ground";
    return device.createRenderPipeline({
      layout,
      vertex: { module, buffers: [floatLayout([3, 3, 3, 3, 4], "vertex")] },
      fragment: {
        module,
        entryPoint: material === "xray" ? "glass" : material,
        targets: [{ format, blend: blended ? OVER : undefined }],
      },
      primitive: { cullMode: material === "hollow" ? "none" : "back" },
      depthStencil: {
        format: DEPTH_FORMAT,
        depthWriteEnabled: !blended,
        depthCompare: material === "xray" ? "always" : "less-equal",
      },
    });
  }

  /** Clearing costs as much for a small picture as for the window, so pictures that lie apart share one clearing. */
  function passFor(target: GPUTexture, clip: Box): Pass {
    const { width, height } = target, open = batch.passOn(target);
    const isUsable = depth?.width === width && depth.height === height && !used.some((box) => overlap(box, clip));
    used = isUsable ? [...used, clip] : [clip];
    if (isUsable && open?.hasDepth) return open;
    if (depth?.width !== width || depth.height !== height) {
      depth?.destroy();
      depth = device.createTexture({
        size: [width, height],
        format: DEPTH_FORMAT,
        usage: GPUTextureUsage.RENDER_ATTACHMENT,
      });
    }
    return batch.beginPass(target, {
      view: viewOf(depth),
      depthClearValue: 1,
      depthLoadOp: isUsable ? "load" : "clear",
      depthStoreOp: "store",
    });
  }

  return ({ clip, toClip, eye, light, smooth, linePixels, draws }, target) => {
    const left = Math.max(0, clip.x), top = Math.max(0, clip.y);
    const width = Math.min(target.width, clip.x + clip.width) - left;
    const height = Math.min(target.height, clip.y + clip.height) - top;
    if (width <= 0 || height <= 0) return;
    const view = batch.upload([...toClip, ...eye, Number(smooth), ...light, linePixels]);
    const { commands } = passFor(target, clip);
    commands.setScissorRect(left, top, width, height);
    bind(commands, view, [emblems, sampler]);
    for (const { mesh, material } of draws) {
      if (mesh.length === 0) continue;
      commands.setPipeline(pipelines[material] ??= createPipeline(material));
      commands.setVertexBuffer(0, meshes.bufferOf(mesh));
      commands.draw(mesh.length / FLOATS_PER_VERTEX);
    }
    commands.setScissorRect(0, 0, target.width, target.height);
  };
}
