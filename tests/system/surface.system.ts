/** The GPU's buffers and errors, and a pretend surface that behaves as those of other systems do. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { shotScene, shotShow } from "../../src/app/rounds/shot.ts";
import { createTarget, drawOffscreen, OFFSCREEN_FORMAT } from "../../src/gpu/offscreen.ts";
import { createRenderer } from "../../src/gpu/renderer.ts";
import { readAtlas } from "../../src/platform/desktop/gpu/atlas_file.ts";
import { byCopy } from "../../src/platform/desktop/gpu/by_copy.ts";
import { openDevice } from "../../src/platform/desktop/gpu/device.ts";
import { reportGpuErrors } from "../../src/platform/desktop/gpu/errors.ts";
import { createPresenter, type Surface, windowRenderer } from "../../src/platform/desktop/presenter.ts";
import { readGame } from "../../src/record/read.ts";
import { WHITE } from "../../src/scene/colour.ts";
import { FLOATS_PER_VERTEX, type Mesh } from "../../src/scene/mesh.ts";
import { rect } from "../../src/scene/quads.ts";
import { createScene, grown, windowBox } from "../../src/scene/scene.ts";

const device = await openDevice(), render = createRenderer(device, OFFSCREEN_FORMAT, readAtlas());

const triangles = (count: number) => Array.from({ length: count }, () => new Float32Array(3 * FLOATS_PER_VERTEX));

function drawLayers(...layers: Mesh[][]) {
  const scene = createScene({ width: 8, height: 8 });
  for (const meshes of layers) {
    scene.layers.push({
      kind: "solids",
      clip: { x: 0, y: 0, width: 8, height: 8 },
      toClip: new Float32Array(16),
      eye: [0, 0, 1],
      light: [0, 1, 0],
      smooth: false,
      linePixels: 1,
      draws: meshes.map((mesh) => ({ mesh, material: "solid" })),
    });
  }
  return drawOffscreen(device, 8, 8, (target) => render(scene, target));
}

Deno.test("a frame draws any number of meshes, sends only the new ones, and uses their buffers again", async () => {
  const stacks = triangles(8), sent: GPUBuffer[] = [];
  const { queue } = device, write = queue.writeBuffer.bind(queue);
  await drawLayers(stacks);
  queue.writeBuffer = (buffer, ...rest) => {
    if (!(buffer.usage & GPUBufferUsage.UNIFORM)) sent.push(buffer);
    return write(buffer, ...rest);
  };
  for (let frame = 0; frame < 5; frame++) await drawLayers(...stacks.map((stack) => [stack, ...triangles(60)]));
  queue.writeBuffer = write;
  assert.deepEqual([sent.length, new Set(sent).size], [5 * 8 * 60, 2 * 8 * 60]);
});

Deno.test("what is drawn after solids is neither cut to their box nor hidden by their depth", async () => {
  const scene = shotScene(shotShow(readGame({ mode: "box", players: [{}] })), { width: 200, height: 150 });
  assert.ok(scene.layers.some(({ kind }) => kind === "solids"));
  rect(scene, grown(windowBox(scene), 50), { fill: WHITE });
  const { data } = await drawOffscreen(device, 200, 150, (target) => render(scene, target));
  assert.deepEqual([...new Set(data)], [255]);
});

Deno.test("a GPU error is printed with its cause, once, and a flood of them is cut short", async () => {
  const faulty = await (await navigator.gpu.requestAdapter())!.requestDevice(), lines: string[] = [];
  reportGpuErrors(faulty, (line) => lines.push(line));
  for (let i = 0; i < 40; i++) createTarget(faulty, 90_000 + (i >> 1), 1, OFFSCREEN_FORMAT);
  await sleep(0);
  assert.match(lines[1], /^windfall: GPU error: .*90001 exceeds the limit/);
  assert.equal(lines.length, 5);
});

Deno.test("drawing by a copy gives the same picture at each size, and makes no view of the target", async () => {
  const copying = byCopy(device, render);
  for (const [width, height] of [[160, 120], [90, 200]]) {
    const scene = shotScene(shotShow(readGame({ mode: "box" })), { width, height });
    const copied = await drawOffscreen(device, width, height, (target) => {
      target.createView = () => assert.fail("a view of the surface");
      copying(scene, target);
    });
    assert.deepEqual(copied, await drawOffscreen(device, width, height, (target) => render(scene, target)));
  }
});

/** A surface that throws `fault` for as long as there is one. */
function pretendSurface(gpu: GPUDevice) {
  const state = { fault: "", configured: 0, shown: 0 };
  const context = {
    configure: () => state.configured++,
    getCurrentTexture() {
      if (state.fault) throw new Error(state.fault);
      return createTarget(gpu, 64, 64, navigator.gpu.getPreferredCanvasFormat());
    },
  };
  const scene = createScene({ width: 64, height: 64 });
  rect(scene, windowBox(scene), { fill: WHITE });
  const surface = { getContext: () => context, present: () => state.shown++ } as unknown as Surface;
  const presenter = createPresenter(gpu, windowRenderer(gpu, scene), surface, false);
  return { state, present: () => presenter.present(scene) };
}

Deno.test("a surface that is outdated or covered is configured again, for as long as it takes", () => {
  const { state, present } = pretendSurface(device);
  state.fault = "Invalid Surface Status";
  assert(!Array.from({ length: 1000 }, present).includes(true));
  state.fault = "";
  assert.deepEqual([present(), present(), state.configured, state.shown], [true, true, 1001, 2]);
});

Deno.test("any other fault that lasts ends in a message with its cause", () => {
  const { state, present } = pretendSurface(device);
  state.fault = "Out of memory";
  assert.throws(() => Array.from({ length: 100 }, present), /cannot be drawn in \(Out of memory\).*saved/);
});

Deno.test("a lost GPU ends in a clear message", async () => {
  const doomed = await openDevice(), { present } = pretendSurface(doomed);
  assert(present());
  doomed.destroy();
  await doomed.lost;
  assert.throws(present, /the GPU was lost.*saved/);
});
