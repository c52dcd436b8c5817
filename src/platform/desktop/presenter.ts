/** Puts scenes on a window's surface. */
import { createTarget } from "../../gpu/offscreen.ts";
import { createRenderer, type Renderer } from "../../gpu/renderer.ts";
import type { Scene, Viewport } from "../../scene/scene.ts";
import { readAtlas } from "./gpu/atlas_file.ts";
import { byCopy } from "./gpu/by_copy.ts";

export interface Presenter {
  /** Answers false if the surface is out of date or covered, so try later. Throws if drawing is over for good. */
  present(scene: Scene): boolean;
  setVsync(on: boolean): void;
}

/** All that Deno says of a surface that is out of date, and on macOS of one that is covered, which may last for hours. */
const NOT_NOW = "Invalid Surface Status";
/** Of any other kind, in a row. */
const MOST_FAILURES = 20;

export type Surface = Pick<Deno.UnsafeWindowSurface, "getContext" | "present" | "width" | "height">;

/** It draws `rehearsal` unseen, so that the driver compiles those shaders while this thread opens the window. */
export function windowRenderer(device: GPUDevice, rehearsal: Scene): Renderer {
  const format = navigator.gpu.getPreferredCanvasFormat(), renderer = createRenderer(device, format, readAtlas());
  renderer(rehearsal, createTarget(device, rehearsal.width, rehearsal.height, format));
  return renderer;
}

export function createPresenter(device: GPUDevice, renderer: Renderer, surface: Surface, vsync: boolean): Presenter {
  const context = surface.getContext("webgpu") as GPUCanvasContext;
  const format = navigator.gpu.getPreferredCanvasFormat();
  const render = Deno.build.os === "windows" ? byCopy(device, renderer) : renderer;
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
        const { message } = error as Error;
        configured = undefined;
        if (!message.includes(NOT_NOW) && ++failures === MOST_FAILURES) {
          lost = `the window cannot be drawn in (${message})`;
        }
        return false;
      }
    },
    setVsync(on): void {
      vsync = on;
      configured = undefined;
    },
  };
}
