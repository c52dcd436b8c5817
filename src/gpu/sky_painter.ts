import code from "../../shaders/sky.wgsl" with { type: "text" };
import type { SkyLayer } from "../scene/scene.ts";
import { bindAll, type Gpu, type Painter } from "./resources.ts";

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
    const { commands } = batch.beginPass(target);
    commands.setPipeline(pipeline);
    commands.setBindGroup(0, bindAll(device, pipeline.getBindGroupLayout(0), [sky]));
    commands.draw(3);
  };
}
