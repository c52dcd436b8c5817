/** Puts scenes on a window's surface. */
import { createRenderer } from "../../gpu/renderer.ts";
import type { Scene, Viewport } from "../../scene/scene.ts";
import { readAtlas } from "./gpu/atlas_file.ts";

export interface Presenter {
  /** Answers false if the surface was out of date, when a later try should work. Throws if drawing is over for good. */
  present(scene: Scene): boolean;
  setVsync(on: boolean): void;
}

const MOST_FAILURES = 60;

export type Surface = Pick<Deno.UnsafeWindowSurface, "getContext" | "present" | "width" | "height">;

export function createPresenter(device: GPUDevice, surface: Surface, vsync: boolean): Presenter {
  const context = surface.getContext("webgpu") as GPUCanvasContext;
  const format = navigator.gpu.getPreferredCanvasFormat();
  const render = createRenderer(device, format, readAtlas());
  let configured: Viewport | undefined, failures = 0, lost: string | undefined;
  device.lost.then(({ message }) => lost = `the GPU was lost${message && ` (${message})`}`);

  function configure({ width, height }: Viewport): void {
    surface.width = width;
    surface.height = height;
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_DST;
    // Without vsync the loop paces frames itself, and no key goes unread while a frame waits for the monitor.
    context.configure(
      { device, format, usage, presentMode: vsync ? "auto-vsync" : "auto-no-vsync" } as GPUCanvasConfiguration,
    );
    configured = { width, height };
  }

  return {
    present(scene): boolean {
      if (lost) throw new Error(`${lost}; any game in progress is saved, and Continue takes it up`);
      try {
        if (configured?.width !== scene.width || configured.height !== scene.height) configure(scene);
        render(scene, context.getCurrentTexture());
        surface.present();
        failures = 0;
        return true;
      } catch (error) {
        configured = undefined;
        if (++failures === MOST_FAILURES) lost = `the window cannot be drawn in (${(error as Error).message})`;
        return false;
      }
    },
    setVsync(on): void {
      vsync = on;
      configured = undefined;
    },
  };
}
