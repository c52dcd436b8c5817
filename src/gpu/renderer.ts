/** Draws a scene into a texture: a copy of the kept backdrop, then what moves. */
import { fontRevision } from "../scene/fonts.ts";
import { type Backdrop, backdropsUpTo, createScene, type Layer, type Scene } from "../scene/scene.ts";
import { atlasTexture } from "./atlas_texture.ts";
import { createFrameBatch } from "./frame_batch.ts";
import { createGlyphSheet } from "./glyph_sheet.ts";
import { createMeshBuffers } from "./mesh_buffers.ts";
import { createTarget, type Pixels } from "./offscreen.ts";
import { quadPainter } from "./quad_painter.ts";
import { type Gpu, lazy } from "./resources.ts";
import { skyPainter } from "./sky_painter.ts";
import { solidPainter } from "./solid_painter.ts";

/** `target` must be the scene's size, and allow copies into it. */
export type Renderer = (scene: Scene, target: GPUTexture) => void;

export function createRenderer(device: GPUDevice, format: GPUTextureFormat, atlas: Pixels): Renderer {
  const meshes = createMeshBuffers(device), glyphs = createGlyphSheet(device), batch = createFrameBatch(device);
  const gpu: Gpu = { device, format, atlas: atlasTexture(device, atlas), glyphs, meshes, batch };
  const quads = lazy(() => quadPainter(gpu));
  const sky = lazy(() => skyPainter(gpu));
  const solids = lazy(() => solidPainter(gpu));
  /** For a backdrop, and for each that is over it. */
  const kept: { key: string; texture: GPUTexture }[] = [];

  function paint(layers: readonly Layer[], target: GPUTexture): void {
    for (const layer of layers) {
      if (layer.kind === "quads") quads()(layer, target);
      else if (layer.kind === "solids") solids()(layer, target);
      else sky()(layer, target);
    }
  }

  function copyBackdrop(backdrop: Backdrop, target: GPUTexture): void {
    const { width, height } = target, level = backdropsUpTo(backdrop).length - 1;
    if (kept[level]?.texture.width !== width || kept[level].texture.height !== height) {
      kept[level]?.texture.destroy();
      kept[level] = { key: "", texture: createTarget(device, width, height, format) };
    }
    const { key, texture } = kept[level], wanted = `${fontRevision()} ${backdrop.key}`;
    if (key !== wanted) {
      const still = createScene({ width, height });
      if (backdrop.under) copyBackdrop(backdrop.under, texture);
      backdrop.paint(still);
      paint(still.layers, texture);
      kept[level].key = wanted;
    }
    batch.encoder().copyTextureToTexture({ texture }, { texture: target }, [width, height]);
  }

  return (scene, target) => {
    try {
      if (scene.backdrop) copyBackdrop(scene.backdrop, target);
      paint(scene.layers, target);
    } finally {
      // Nothing may be left over for the next frame, whose target is another.
      batch.submit();
    }
    meshes.endFrame();
    glyphs.endFrame();
  };
}
