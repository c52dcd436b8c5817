import code from "../../shaders/sprites.wgsl" with { type: "text" };
import { openDevice } from "../../src/platform/desktop/gpu/device.ts";
import { drawOffscreen, OFFSCREEN_FORMAT } from "../../src/gpu/offscreen.ts";
import { createFrameBatch } from "../../src/gpu/frame_batch.ts";
import { halved, type Image } from "./image.ts";

/** Each sprite's largest size in pixels, in the shader's order. 192 is a cell of a window 4,600 pixels high. */
const SPRITES = {
  grape: 192,
  apple: 192,
  banana: 192,
  pear: 192,
  orange: 192,
  leaf: 192,
  gloss: 96,
  stone: 96,
  grain: 96,
  arrow: 96,
  wire: 192,
  star: 192,
};
const SMALLEST = 24;
const OVERSAMPLING = 4;

/** Every sprite at its largest size, and at each half of that down to the smallest. */
export async function paintSprites(): Promise<Record<string, Image[]>> {
  const device = await openDevice(), batch = createFrameBatch(device);
  const module = device.createShaderModule({ code });
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module },
    fragment: { module, targets: [{ format: OFFSCREEN_FORMAT }] },
  });
  const sprites: Record<string, Image[]> = {};
  for (const [index, [name, largest]] of Object.entries(SPRITES).entries()) {
    const size = largest * OVERSAMPLING;
    const levels: Image[] = [
      await drawOffscreen(device, size, size, (target) => {
        const { commands } = batch.beginPass(target);
        commands.setPipeline(pipeline);
        commands.draw(3, 1, 0, index);
        batch.submit();
      }),
    ];
    while (levels.at(-1)!.width > SMALLEST) levels.push(halved(levels.at(-1)!));
    sprites[name] = levels.filter((level) => level.width <= largest);
  }
  return sprites;
}
