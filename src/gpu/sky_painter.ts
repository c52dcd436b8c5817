import code from "../../shaders/sky.wgsl" with { type: "text" };
import type { SkyLayer } from "../scene/scene.ts";
import { addPass, bindAll, type Gpu, onto, type Painter } from "./resources.ts";

export function skyPainter({ device, format, batch }: Gpu): Painter<SkyLayer> {
  const module = device.createShaderModule({ code });
  /** One for each landscape, so that the first picture waits for only its own to be compiled. */
  const pipelines: GPURenderPipeline[] = [];

  return ({ horizon, radian, hour, landscape, colours }, target) => {
    const pipeline = pipelines[landscape] ??= device.createRenderPipeline({
      layout: "auto",
      vertex: { module },
      fragment: { module, entryPoint: `landscape${landscape}`, targets: [{ format }] },
    });
    const sky = batch.upload([horizon.x, horizon.y, radian, hour, ...colours.flat()]);
    addPass(batch, onto(target), (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindAll(device, pipeline.getBindGroupLayout(0), [sky]));
      pass.draw(3);
    });
  };
}
