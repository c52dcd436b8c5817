import code from "../../shaders/sky.wgsl" with { type: "text" };
import type { SkyLayer } from "../scene/scene.ts";
import { bindAll, type Gpu, onto, type Painter, submitPass, uniformBuffer } from "./resources.ts";

const COLOURS = 12;

export function skyPainter({ device, format }: Gpu): Painter<SkyLayer> {
  const module = device.createShaderModule({ code }), sky = uniformBuffer(device, 4 + 4 * COLOURS);
  /** One for each landscape, so that the first picture waits for only its own to be compiled. */
  const pipelines: GPURenderPipeline[] = [];

  return ({ horizon, radian, hour, landscape, colours }, target) => {
    const pipeline = pipelines[landscape] ??= device.createRenderPipeline({
      layout: "auto",
      vertex: { module },
      fragment: { module, entryPoint: `landscape${landscape}`, targets: [{ format }] },
    });
    device.queue.writeBuffer(sky, 0, new Float32Array([horizon.x, horizon.y, radian, hour, ...colours.flat()]));
    submitPass(device, onto(target), (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindAll(device, pipeline.getBindGroupLayout(0), [{ buffer: sky }]));
      pass.draw(3);
    });
  };
}
