import code from "../../shaders/sky.wgsl" with { type: "text" };
import type { SkyLayer } from "../scene/scene.ts";
import { bindAll, type Gpu, onto, type Painter, submitPass, uniformBuffer } from "./resources.ts";

const COLOURS = 10;

export function skyPainter({ device, format }: Gpu): Painter<SkyLayer> {
  const module = device.createShaderModule({ code });
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module },
    fragment: { module, targets: [{ format }] },
  });
  const sky = uniformBuffer(device, 4 + 4 * COLOURS);
  const bindings = bindAll(device, pipeline.getBindGroupLayout(0), [{ buffer: sky }]);

  return ({ horizon, radian, bearing, colours }, target) => {
    device.queue.writeBuffer(sky, 0, new Float32Array([horizon.x, horizon.y, radian, bearing, ...colours.flat()]));
    submitPass(device, onto(target), (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.draw(3);
    });
  };
}
