import assert from "node:assert/strict";
import { vec3 } from "wgpu-matrix";
import type { SolidLayer } from "../../src/scene/mesh.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";

/** A brick with an arm along each axis, so that every turn shows. */
const TRIPOD = {
  mode: "box",
  options: { size: 7 },
  gravity: false,
  players: [{ queue: [{ shape: "tripod", at: [3, 5, 3] }] }],
};

function mainView(game: Pretend): SolidLayer {
  game.wait(900);
  return game.picture().layers.find((layer) => layer.kind === "solids")!;
}

function drag(game: Pretend, x: number, y: number) {
  game.send({ kind: "pointer", at: { x: 400, y: 300 } });
  game.send({ kind: "button", down: true });
  game.send({ kind: "pointer", at: { x: 400 + x, y: 300 + y } });
}

/** The brick's cells after `key`, from the middle of the box: to the camera's right, up, and toward the camera. */
function seenAfter(swings: number, key: string): number[][] {
  const game = startApp({ file: TRIPOD });
  for (let i = 0; i < swings; i++) game.tap("Digit2");
  const { eye } = mainView(game);
  if (key) game.tap(key);
  const [x, z] = [eye[0] - 3.5, eye[2] - 3.5];
  const toward = Math.abs(x) > Math.abs(z) ? [Math.sign(x), 0, 0] : [0, 0, Math.sign(z)],
    right = vec3.cross([0, 1, 0], toward);
  return game.close().player.piece!.cells.map((cell) => {
    const offset = vec3.sub(cell, [3, 5, 3]);
    return [vec3.dot(offset, right) + 0, offset[1] + 0, vec3.dot(offset, toward) + 0];
  });
}

const AS_SEEN: Record<string, (cell: number[]) => number[]> = {
  ArrowLeft: ([x, y, z]) => [x - 1, y, z],
  ArrowRight: ([x, y, z]) => [x + 1, y, z],
  ArrowUp: ([x, y, z]) => [x, y, z - 1],
  ArrowDown: ([x, y, z]) => [x, y, z + 1],
  KeyA: ([x, y, z]) => [x, 0 - z, y],
  KeyZ: ([x, y, z]) => [x, z, 0 - y],
  KeyS: ([x, y, z]) => [z, y, 0 - x],
  KeyX: ([x, y, z]) => [0 - z, y, x],
  KeyD: ([x, y, z]) => [0 - y, x, z],
  KeyC: ([x, y, z]) => [y, 0 - x, z],
};

for (const swings of [0, 1, 2, 3]) {
  Deno.test(`after ${swings} swings of the camera, each arrow and turn acts as seen from there`, () => {
    const before = seenAfter(swings, "");
    for (const [key, expected] of Object.entries(AS_SEEN)) {
      assert.deepEqual(seenAfter(swings, key), before.map(expected), key);
    }
  });
}

Deno.test("a release undoes its own press, though the camera has turned since", () => {
  const game = startApp({ file: TRIPOD });
  game.down("ArrowLeft");
  game.tap("Digit2");
  game.up("ArrowLeft");
  game.wait(10);
  assert.deepEqual(game.close().game.inputs.map(({ action, down }) => [action, down]), [["left", true], [
    "left",
    false,
  ]]);
});

Deno.test("a sideways drag orbits at one height, a drag down looks from higher, and reset goes home", () => {
  const game = startApp({ file: TRIPOD }), home = mainView(game).eye;
  drag(game, 120, 0);
  const round = mainView(game).eye;
  assert(Math.abs(round[1] - home[1]) < 1e-3 && round[0] < home[0] - 5);
  drag(game, 0, 60);
  assert(mainView(game).eye[1] > home[1] + 3);
  game.tap("Digit4");
  assert.deepEqual(mainView(game).eye, home);
});

Deno.test("the view from above is over the middle, and the camera eases there and then rests", () => {
  const game = startApp({ file: TRIPOD });
  game.tap("Digit3");
  const early = game.picture().layers.find((layer) => layer.kind === "solids")!.eye, { eye } = mainView(game);
  assert(early[2] > 8 && Math.hypot(eye[0] - 3.5, eye[2] - 3.5) < 0.1);
  assert(!game.app.needsFrame());
});

Deno.test("a drag ends when the window loses focus", () => {
  const game = startApp({ file: TRIPOD }), home = mainView(game).eye;
  drag(game, 0, 0);
  game.send({ kind: "focus", focused: false });
  game.send({ kind: "focus", focused: true });
  game.tap("KeyP");
  game.send({ kind: "pointer", at: { x: 100, y: 100 } });
  assert.deepEqual(mainView(game).eye, home);
});

Deno.test("the can's view frames the top of its stack, and zooming out shows all of it", () => {
  const layer = Array(10).fill("CCCCCCCCC.").join("/");
  const game = startApp({
    file: {
      mode: "can",
      gravity: false,
      players: [{ board: Array(50).fill(layer), queue: [{ shape: "cube", at: [4, 90, 4] }] }],
    },
  });
  const inView = (y: number) => Math.abs(vec3.transformMat4([5, y, 5], mainView(game).toClip)[1]) < 1;
  assert.deepEqual([0, 50, 100].map(inView), [false, true, false]);
  game.send({ kind: "wheel", steps: -5 });
  assert.deepEqual([0, 50, 100].map(inView), [true, true, true]);
});

Deno.test("the lighting and hollow keys change the picture and the stored settings", () => {
  const game = startApp({ file: TRIPOD });
  game.tap("Digit5 Digit6");
  const { smooth, draws } = mainView(game);
  assert(smooth && draws.some((draw) => draw.material === "hollow"));
  assert(game.seen.settings.look.smoothLighting && game.seen.settings.look.hollowBricks);
});
