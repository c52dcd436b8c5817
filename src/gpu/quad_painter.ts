import code from "../../shaders/quads.wgsl" with { type: "text" };
import { FLOATS_PER_QUAD, SOURCE_FLOAT } from "../scene/quads.ts";
import type { QuadLayer } from "../scene/scene.ts";
import {
  DEPTH_FORMAT,
  floatLayout,
  type Gpu,
  lazy,
  OVER,
  type Painter,
  type ShaderBindings,
  shaderBindings,
  viewOf,
} from "./resources.ts";

interface Shader {
  readonly bind: ShaderBindings["bind"];
  /** For a pass of its own, and for one that it shares with solids, whose depths it takes no notice of. */
  alone(): GPURenderPipeline;
  amongSolids(): GPURenderPipeline;
}

export function quadPainter({ device, format, atlas, glyphs, batch }: Gpu): Painter<QuadLayer> {
  const module = device.createShaderModule({ code });

  function createShader(entryPoint: string, sheet: { texture: object }[]): Shader {
    const { layout, bind } = shaderBindings(device, [{ texture: {} }, { sampler: {} }, ...sheet]);
    const pipeline = (depthStencil?: GPUDepthStencilState): GPURenderPipeline =>
      device.createRenderPipeline({
        layout,
        vertex: { module, buffers: [floatLayout([4, 4, 4, 4, 4, 3], "instance")] },
        fragment: { module, entryPoint, targets: [{ format, blend: OVER }] },
        primitive: { topology: "triangle-strip" },
        depthStencil,
      });
    const anyDepth = { format: DEPTH_FORMAT, depthWriteEnabled: false, depthCompare: "always" } as const;
    return { bind, alone: lazy(pipeline), amongSolids: lazy(() => pipeline(anyDepth)) };
  }

  // A second texture costs every pixel something, so only a layer that needs it has it.
  const baked = createShader("baked", []), withTraced = lazy(() => createShader("withTraced", [{ texture: {} }]));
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
    const { bind, alone, amongSolids } = sheet.length > 0 ? withTraced() : baked;
    const sizes = batch.upload([target.width, target.height, atlas.width, atlas.height]);
    const instances = batch.upload(layer.floats);
    const { commands, hasDepth } = batch.passOn(target) ?? batch.beginPass(target);
    commands.setPipeline(hasDepth ? amongSolids() : alone());
    bind(commands, sizes, [viewOf(atlas), sampler, ...sheet]);
    commands.setVertexBuffer(0, instances.buffer, instances.offset, instances.size);
    commands.draw(4, layer.floats.length / FLOATS_PER_QUAD);
  };
}
