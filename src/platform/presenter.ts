/** Puts scenes on a window's surface. */
import { createRenderer } from "../gpu/renderer.ts";
import type { Scene, Viewport } from "../scene/scene.ts";

/** Answers whether the scene got there. If not, the surface was out of date and a later try should work. */
export type Presenter = (scene: Scene) => boolean;

const MOST_FAILURES = 60;

export function createPresenter(device: GPUDevice, surface: Deno.UnsafeWindowSurface): Presenter {
  const context = surface.getContext("webgpu") as GPUCanvasContext;
  const format = navigator.gpu.getPreferredCanvasFormat();
  const render = createRenderer(device, format);
  let configured: Viewport | undefined, failures = 0;

  function configure({ width, height }: Viewport): void {
    surface.width = width;
    surface.height = height;
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_DST;
    // The loop paces frames itself. Waiting for the monitor here would leave key presses unread meanwhile.
    context.configure({ device, format, usage, presentMode: "auto-no-vsync" } as GPUCanvasConfiguration);
    configured = { width, height };
  }

  return (scene) => {
    try {
      if (configured?.width !== scene.width || configured.height !== scene.height) configure(scene);
      render(scene, context.getCurrentTexture());
      surface.present();
      failures = 0;
      return true;
    } catch (error) {
      configured = undefined;
      if (++failures < MOST_FAILURES) return false;
      throw new Error(`cannot draw in the window: ${(error as Error).message}`);
    }
  };
}
