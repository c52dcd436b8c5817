import code from "../../shaders/quads.wgsl" with { type: "text" };
import { FLOATS_PER_QUAD } from "../scene/quads.ts";
import type { QuadLayer } from "../scene/scene.ts";
import { addPass, bindAll, floatLayout, type Gpu, onto, OVER, type Painter } from "./resources.ts";

export function quadPainter({ device, format, atlas, batch }: Gpu): Painter<QuadLayer> {
  const module = device.createShaderModule({ code });
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module, buffers: [floatLayout([4, 4, 4, 4, 4, 3], "instance")] },
    fragment: { module, targets: [{ format, blend: OVER }] },
    primitive: { topology: "triangle-strip" },
  });
  const bindingLayout = pipeline.getBindGroupLayout(0), atlasView = atlas.createView();
  const sampler = device.createSampler({ minFilter: "linear", magFilter: "linear" });

  return ({ floats }, target) => {
    const sizes = batch.upload([target.width, target.height, atlas.width, atlas.height]);
    const instances = batch.upload(floats);
    addPass(batch, onto(target), (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindAll(device, bindingLayout, [sizes, atlasView, sampler]));
      pass.setVertexBuffer(0, instances.buffer, instances.offset, instances.size);
      pass.draw(4, floats.length / FLOATS_PER_QUAD);
    });
  };
}
