/** Draws a scene into a texture: a copy of the kept backdrop, then what moves. */
import { type Backdrop, createScene, type Layer, type Scene } from "../scene/scene.ts";
import { atlasTexture } from "./atlas_texture.ts";
import { createMeshBuffers } from "./mesh_buffers.ts";
import { createTarget, type Pixels } from "./offscreen.ts";
import { quadPainter } from "./quad_painter.ts";
import { type Gpu, lazy } from "./resources.ts";
import { skyPainter } from "./sky_painter.ts";
import { solidPainter } from "./solid_painter.ts";

/** `target` must be the scene's size, and allow copies into it. */
export type Renderer = (scene: Scene, target: GPUTexture) => void;

export function createRenderer(device: GPUDevice, format: GPUTextureFormat, atlas: Pixels): Renderer {
  const gpu: Gpu = { device, format, atlas: atlasTexture(device, atlas), meshes: createMeshBuffers(device) };
  const quads = lazy(() => quadPainter(gpu));
  const sky = lazy(() => skyPainter(gpu));
  const solids = lazy(() => solidPainter(gpu));
  let kept: { key: string; texture: GPUTexture } | undefined;

  function paint(layers: readonly Layer[], target: GPUTexture): void {
    for (const layer of layers) {
      if (layer.kind === "quads") quads()(layer, target);
      else if (layer.kind === "solids") solids()(layer, target);
      else sky()(layer, target);
    }
  }

  function backdropTexture(backdrop: Backdrop, { width, height }: Scene): GPUTexture {
    if (kept?.texture.width !== width || kept.texture.height !== height) {
      kept?.texture.destroy();
      kept = { key: "", texture: createTarget(device, width, height, format) };
    }
    if (kept.key !== backdrop.key) {
      const still = createScene({ width, height });
      backdrop.paint(still);
      paint(still.layers, kept.texture);
      kept.key = backdrop.key;
    }
    return kept.texture;
  }

  return (scene, target) => {
    if (scene.backdrop) {
      const texture = backdropTexture(scene.backdrop, scene);
      const encoder = device.createCommandEncoder();
      encoder.copyTextureToTexture({ texture }, { texture: target }, [scene.width, scene.height]);
      device.queue.submit([encoder.finish()]);
    }
    paint(scene.layers, target);
    gpu.meshes.endFrame();
  };
}
