import code from "../../shaders/sky.wgsl" with { type: "text" };
import type { SkyLayer } from "../scene/scene.ts";
import { type Gpu, OVER, type Painter, shaderBindings } from "./resources.ts";

export function skyPainter({ device, format, batch }: Gpu): Painter<SkyLayer> {
  const module = device.createShaderModule({ code }), { layout, bind } = shaderBindings(device, []);
  const pipeline = (rows: string, entryPoint: string, blend?: GPUBlendState): GPURenderPipeline =>
    device.createRenderPipeline({
      layout,
      vertex: { module, entryPoint: rows },
      fragment: { module, entryPoint, targets: [{ format, blend }] },
      primitive: { topology: "triangle-strip" },
    });
  const air = pipeline("airRows", "air");
  /** One for each landscape, so that the first picture waits for only its own to be compiled. */
  const lands: GPURenderPipeline[] = [];

  return ({ horizon, radian, hour, landscape, colours }, target) => {
    const land = lands[landscape] ??= pipeline("landRows", `landscape${landscape}`, OVER);
    const sky = batch.upload([horizon.x, horizon.y, radian, hour, ...colours.flat(), target.height, 0, 0, 0]);
    const { commands } = batch.beginPass(target);
    bind(commands, sky, []);
    for (const part of [air, land]) {
      commands.setPipeline(part);
      commands.draw(4);
    }
  };
}
