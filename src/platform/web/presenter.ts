/** Puts scenes on the page's canvas. */
import type { Pixels } from "../../gpu/offscreen.ts";
import { createRenderer, type Renderer } from "../../gpu/renderer.ts";
import { ATLAS } from "../../scene/atlas.ts";
import type { Scene } from "../../scene/scene.ts";
import { explain } from "./page.ts";

export interface CanvasPresenter {
  /** Not while the GPU is behind, as more frames would only queue up, and keys would show later and later. */
  isReady(): boolean;
  present(scene: Scene): void;
  /** A phone takes the GPU from a page in the background. `listener` is called once there is another. */
  onReplaced(listener: () => void): void;
}

const MOST_FRAMES_AHEAD = 2;

/** The site holds it gzipped, so that it is small from any web server. */
async function fetchAtlas(): Promise<Pixels> {
  const { ok, status, body } = await fetch(new URL("../../assets/atlas.pam", import.meta.url));
  if (!ok) throw new Error(`the pictures cannot be loaded (HTTP ${status})`);
  const file = await new Response(body!.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const { width, height } = ATLAS;
  return { width, height, data: new Uint8Array(file, file.byteLength - width * height * 4) };
}

async function openDevice(): Promise<GPUDevice> {
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) throw new Error("the GPU was lost");
  return await adapter.requestDevice();
}

export async function openPresenter(canvas: HTMLCanvasElement): Promise<CanvasPresenter> {
  const context = canvas.getContext("webgpu") as GPUCanvasContext, format = navigator.gpu.getPreferredCanvasFormat();
  const [first, atlas] = await Promise.all([openDevice(), fetchAtlas()]);
  let queue: GPUQueue, render: Renderer, framesAhead = 0, replaced = (): void => {};

  function drawWith(device: GPUDevice): void {
    context.configure({ device, format, usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_DST });
    [queue, render] = [device.queue, createRenderer(device, format, atlas)];
    device.lost.then(openDevice).then(drawWith).catch((fault) => explain("fault", fault));
    replaced();
  }

  drawWith(first);
  return {
    isReady: () => framesAhead < MOST_FRAMES_AHEAD,
    present(scene): void {
      const { width, height } = scene, done = (): void => void framesAhead--;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      render(scene, context.getCurrentTexture());
      framesAhead++;
      queue.onSubmittedWorkDone().then(done, done);
    },
    onReplaced: (listener) => void (replaced = listener),
  };
}
