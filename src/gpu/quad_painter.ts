import code from "../../shaders/quads.wgsl" with { type: "text" };
import { FLOATS_PER_QUAD } from "../scene/quads.ts";
import type { QuadLayer } from "../scene/scene.ts";
import {
  bindAll,
  floatLayout,
  type Gpu,
  onto,
  OVER,
  type Painter,
  submitPass,
  uniformBuffer,
  vertexUploader,
} from "./resources.ts";

export function quadPainter({ device, format, atlas }: Gpu): Painter<QuadLayer> {
  const module = device.createShaderModule({ code });
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module, buffers: [floatLayout([4, 4, 4, 4, 4, 3], "instance")] },
    fragment: { module, targets: [{ format, blend: OVER }] },
    primitive: { topology: "triangle-strip" },
  });
  const sizes = uniformBuffer(device, 4);
  const sampler = device.createSampler({ minFilter: "linear", magFilter: "linear" });
  const bindings = bindAll(device, pipeline.getBindGroupLayout(0), [{ buffer: sizes }, atlas.createView(), sampler]);
  const upload = vertexUploader(device);

  return ({ floats }, target) => {
    device.queue.writeBuffer(sizes, 0, new Float32Array([target.width, target.height, atlas.width, atlas.height]));
    const instances = upload(new Float32Array(floats));
    submitPass(device, onto(target), (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.setVertexBuffer(0, instances);
      pass.draw(4, floats.length / FLOATS_PER_QUAD);
    });
  };
}
