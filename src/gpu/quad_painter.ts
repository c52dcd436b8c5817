import code from "../../shaders/quads.wgsl" with { type: "text" };
import { FLOATS_PER_QUAD, SOURCE_FLOAT } from "../scene/quads.ts";
import type { QuadLayer } from "../scene/scene.ts";
import {
  addPass,
  floatLayout,
  type Gpu,
  lazy,
  onto,
  OVER,
  type Painter,
  type ShaderBindings,
  shaderBindings,
  viewOf,
} from "./resources.ts";

export function quadPainter({ device, format, atlas, glyphs, batch }: Gpu): Painter<QuadLayer> {
  const module = device.createShaderModule({ code });
  const pipelineFor = (entryPoint: string, sheet: { texture: object }[]): () => [GPURenderPipeline, ShaderBindings] =>
    lazy(() => {
      const bindings = shaderBindings(device, [{ texture: {} }, { sampler: {} }, ...sheet]);
      const pipeline = device.createRenderPipeline({
        layout: bindings.layout,
        vertex: { module, buffers: [floatLayout([4, 4, 4, 4, 4, 3], "instance")] },
        fragment: { module, entryPoint, targets: [{ format, blend: OVER }] },
        primitive: { topology: "triangle-strip" },
      });
      return [pipeline, bindings];
    });
  // A second texture costs every pixel something, so only a layer that needs it has it.
  const baked = pipelineFor("baked", []), withTraced = pipelineFor("withTraced", [{ texture: {} }]);
  const sampler = device.createSampler({ minFilter: "linear", magFilter: "linear" });

  /** Tells each traced glyph's quad where that is in the sheet. */
  function placeTraced({ floats, traced }: QuadLayer): GPUTextureView {
    const { view, places } = glyphs.hold(traced.map(({ glyph }) => glyph));
    for (const { glyph, firstFloat } of traced) {
      for (let i = 0; i < 4; i++) floats[firstFloat + SOURCE_FLOAT + i] = places.get(glyph)?.[i] ?? 0;
    }
    return view;
  }

  return (layer, target) => {
    const sheet = layer.traced.length > 0 ? [placeTraced(layer)] : [];
    const [pipeline, { bind }] = sheet.length > 0 ? withTraced() : baked();
    const sizes = batch.upload([target.width, target.height, atlas.width, atlas.height]);
    const instances = batch.upload(layer.floats);
    addPass(batch, onto(target), (pass) => {
      pass.setPipeline(pipeline);
      bind(pass, sizes, [viewOf(atlas), sampler, ...sheet]);
      pass.setVertexBuffer(0, instances.buffer, instances.offset, instances.size);
      pass.draw(4, layer.floats.length / FLOATS_PER_QUAD);
    });
  };
}
