/** What really comes out of the GPU, drawn with no window. */
import assert from "node:assert/strict";
import { shotScene, shotShow } from "../../src/app/rounds/shot.ts";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { drawOffscreen, OFFSCREEN_FORMAT, type Pixels } from "../../src/gpu/offscreen.ts";
import { createRenderer } from "../../src/gpu/renderer.ts";
import { MODES } from "../../src/modes/list.ts";
import { readAtlas } from "../../src/platform/desktop/gpu/atlas_file.ts";
import { openDevice } from "../../src/platform/desktop/gpu/device.ts";
import { readGame } from "../../src/record/read.ts";
import { WHITE } from "../../src/scene/colour.ts";
import { rect } from "../../src/scene/quads.ts";
import { type Box, createScene, type Scene, type Viewport } from "../../src/scene/scene.ts";
import { DESK } from "../../src/scene/sheet.ts";
import { text } from "../../src/scene/text.ts";
import type { Look } from "../../src/view/show.ts";
import type { Pose } from "../../src/view/solid/camera.ts";

const device = await openDevice(), render = createRenderer(device, OFFSCREEN_FORMAT, readAtlas());

const rendered = (scene: Scene) => drawOffscreen(device, scene.width, scene.height, (target) => render(scene, target));

function picture(file: unknown, look: Partial<Look> = {}, pose: Partial<Pose> = {}, viewport: Viewport = DESK) {
  const show = shotShow(readGame(file), changed(DEFAULT_SETTINGS, "look", look));
  Object.assign(show.seats[0].camera.now, pose);
  return rendered(shotScene(show, viewport));
}

function crop({ width, data }: Pixels, box: Box): number[][] {
  return Array.from({ length: box.width * box.height }, (_, i) => {
    const at = ((box.y + Math.floor(i / box.width)) * width + box.x + i % box.width) * 4;
    return [data[at], data[at + 1], data[at + 2]];
  });
}

const cell = (x: number, y: number): Box => ({ x: 275 + 25 * x, y: 548 - 25 * y, width: 25, height: 25 });
const VIEW: Box = { x: 224, y: 0, width: 398, height: 570 };
const grey = ([r, g, b]: number[]) => 0.299 * r + 0.587 * g + 0.114 * b;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const differing = (a: number[][], b: number[][]) =>
  a.filter((pixel, i) => Math.abs(grey(pixel) - grey(b[i])) > 16).length;

function hueOf(pixels: number[][]): number {
  const [r, g, b] = [0, 1, 2].map((channel) => mean(pixels.map((pixel) => pixel[channel])));
  return (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180 / Math.PI + 360) % 360;
}

/** In greyscale, and at the same brightness, so that only the drawing can tell two tiles apart. */
function assertAllDiffer(tiles: number[][][]) {
  const levelled = tiles.map((tile) => {
    const gain = 128 / mean(tile.map(grey));
    return tile.map((pixel) => pixel.map((value) => value * gain));
  });
  levelled.forEach((a, i) =>
    levelled.slice(0, i).forEach((b, j) => assert(differing(a, b) > 25, `tiles ${j} and ${i}`))
  );
}

Deno.test("each fruit has its colour, and a shape that tells it apart in greyscale", async () => {
  const pixels = await picture({ mode: "fruit", players: [{ board: ["gabpo....."] }] });
  const tiles = [0, 1, 2, 3, 4].map((x) => crop(pixels, cell(x, 0)));
  [275, 355, 50, 100, 30].forEach((hue, i) =>
    assert(Math.abs((hueOf(tiles[i]) - hue + 540) % 360 - 180) < 12, `${hueOf(tiles[i])}`)
  );
  assertAllDiffer(tiles);
});

Deno.test("with patterns on, the seven shapes differ in greyscale", async () => {
  const pixels = await picture({ mode: "classic", players: [{ board: ["IOTSZLJ..."] }] }, { patterns: true });
  assertAllDiffer([0, 1, 2, 3, 4, 5, 6].map((x) => crop(pixels, cell(x, 0))));
});

Deno.test("the well is dark with grid lines, the piece bright with a dot on its pivot, and its landing outlined", async () => {
  const file = { mode: "classic", players: [{ queue: [{ shape: "T", at: [4, 10] }] }] };
  const pixels = await picture(file),
    at = (x: number, y: number, dx: number, dy: number) => grey(crop(pixels, cell(x, y))[dy * 25 + dx]);
  assert(at(0, 15, 12, 12) < 30 && at(1, 15, 0, 12) > at(0, 15, 12, 12) + 10);
  assert(at(3, 10, 12, 12) > 100 && at(4, 10, 12, 12) > 250);
  assert(at(4, 0, 1, 12) > at(4, 0, 12, 12) + 40);
  assert.equal(
    differing(crop(await picture(file, { landingOutline: false }), cell(4, 0)), crop(pixels, cell(8, 0))),
    0,
  );
});

Deno.test("a marked run has a line through it before it vanishes", async () => {
  const players = [{
    board: ["aa........"],
    queue: [{ shape: "I", at: [2, 9], turns: 1, fruits: "abpo" }],
    inputs: [[0, "hard"]],
  }];
  const pixels = await picture({ mode: "fruit", players, until: 150 });
  assert(crop(pixels, { x: 290, y: 560, width: 45, height: 1 }).every((pixel) => grey(pixel) > 250));
});

Deno.test("the edges of letters stay about one pixel soft at any size", async () => {
  for (const scale of [1, 2, 4]) {
    const scene = createScene({ width: 800 * scale, height: 600 * scale });
    text(scene, "I", { x: 20, y: 30 }, { size: 40, fill: WHITE });
    const row = crop(await rendered(scene), { x: 0, y: 30 * scale, width: 60 * scale, height: 1 }).map(grey);
    assert(
      row.filter((value) => value > 250).length >= 4 * scale &&
        row.filter((value) => value > 5 && value < 250).length <= 2,
    );
  }
});

Deno.test("every mode fills a wide window and a tall one, and a kept backdrop gives the same picture again", async () => {
  for (const { id } of MODES) {
    for (const viewport of [{ width: 640, height: 360 }, { width: 300, height: 500 }]) {
      const { data } = await picture({ mode: id }, {}, {}, viewport);
      assert(data.every((value, i) => i % 4 < 3 || value === 255) && new Set(data).size > 200, id);
      assert.deepEqual((await picture({ mode: id }, {}, {}, viewport)).data, data, id);
    }
  }
});

const BRICKS = {
  mode: "box",
  players: [{ board: ["CC.../CC.../...../..C../....."], queue: [{ shape: "tripod", at: [2, 6, 2] }] }],
};

Deno.test("each lighting and each style of brick really differs from the others", async () => {
  const views: number[][][] = [];
  for (const hollowBricks of [false, true]) {
    for (const smoothLighting of [false, true]) {
      views.push(crop(await picture(BRICKS, { hollowBricks, smoothLighting }), VIEW));
    }
  }
  views.forEach((a, i) =>
    views.slice(0, i).forEach((b, j) => assert(differing(a, b) > 800, `${j} and ${i}: ${differing(a, b)}`))
  );
});

Deno.test("from every side and from above, no wall dims a brick, and a hollow one has wires with holes between", async () => {
  const pale = (pixels: Pixels) =>
    crop(pixels, VIEW).filter(([r, g, b]) => r > 140 && g > 130 && r >= g && g >= b && r - b < 50).length;
  for (const pose of [{ yaw: 0.4 }, { yaw: 2 }, { yaw: 3.5 }, { yaw: 5 }, { pitch: 1.2 }]) {
    const [solid, hollow] = [
      pale(await picture(BRICKS, {}, pose)),
      pale(await picture(BRICKS, { hollowBricks: true }, pose)),
    ];
    assert(
      solid > 2000 && hollow > solid * 0.2 && hollow < solid * 0.8,
      `${JSON.stringify(pose)}: ${solid} and ${hollow}`,
    );
  }
});

Deno.test("Orchard's fruits differ in shape as well as colour", async () => {
  const faces = [];
  for (const fruits of "gabpo") {
    const file = { mode: "orchard", players: [{ queue: [{ shape: "bonus", at: [2, 5, 2], fruits }] }] };
    faces.push(crop(await picture(file, {}, { yaw: 0, pitch: 0.03 }), { x: 408, y: 248, width: 30, height: 30 }));
  }
  assertAllDiffer(faces);
});

Deno.test("a frame that outgrows the GPU's buffer, again and again, loses none of its layers", async () => {
  const fresh = createRenderer(device, OFFSCREEN_FORMAT, readAtlas()), scene = createScene(DESK), rows = 40;
  for (let y = 0; y < rows; y++) {
    scene.layers.push({ kind: "quads", floats: [], traced: [] });
    for (let x = 0; x < DESK.width; x++) rect(scene, { x, y, width: 1, height: 1 }, { fill: WHITE });
  }
  const pixels = await drawOffscreen(device, DESK.width, DESK.height, (target) => fresh(scene, target));
  const white = crop(pixels, { x: 0, y: 0, width: DESK.width, height: rows + 1 }).filter(([red]) => red === 255);
  assert.equal(white.length, rows * DESK.width);
});
