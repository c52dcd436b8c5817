import { createTarget } from "../../../gpu/offscreen.ts";
import type { Renderer } from "../../../gpu/renderer.ts";

/**
 * Has `render` draw in a texture of its own, and copies that to the target, of which no view is then ever made.
 * DX12 cannot resize a surface while a view of it lives, and Deno frees a view only when it collects garbage.
 */
export function byCopy(device: GPUDevice, render: Renderer): Renderer {
  let texture: GPUTexture | undefined;
  return (scene, target) => {
    const { width, height, format } = target;
    if (texture?.width !== width || texture.height !== height) {
      texture?.destroy();
      texture = createTarget(device, width, height, format);
    }
    render(scene, texture);
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToTexture({ texture }, { texture: target }, [width, height]);
    device.queue.submit([encoder.finish()]);
  };
}
