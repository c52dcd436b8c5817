/** What makes 3D readable. */
import assert from "node:assert/strict";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { readGame } from "../../src/record/read.ts";
import { FLOATS_PER_VERTEX, type Material } from "../../src/scene/mesh.ts";
import { backdropsUpTo } from "../../src/scene/scene.ts";
import { clearestForm } from "../../src/view/solid/gizmo.ts";
import { placed, solo } from "../support/games.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";
import { findWords, quadsOf } from "../support/scene_text.ts";

const wellOf = (game: Pretend) => game.picture().layers.find((layer) => layer.kind === "solids")!;
const meshesOf = (game: Pretend, material: Material) =>
  wellOf(game).draws.filter((draw) => draw.material === material && draw.mesh.length > 0).map(({ mesh }) => mesh);
const topOf = (mesh: Float32Array) => Math.max(...mesh.filter((_, i) => i % FLOATS_PER_VERTEX === 1));

Deno.test("a moving camera has the scenery painted again, and never the backdrop", () => {
  for (const plan of [{ mode: "box" }, { mode: "versus", options: { rules: "box" } }]) {
    const game = startApp(plan), before = game.picture().backdrop!;
    game.tap("Digit1");
    game.wait(100);
    const after = game.picture().backdrop!;
    const [lowest, earlier] = [after, before].map((top) => backdropsUpTo(top)[0].key);
    assert.deepEqual([after.key === before.key, lowest === earlier], [false, true]);
  }
});

Deno.test("the panels of bricks and figures are kept through a move, and painted again for all that changes them", () => {
  const game = startApp({ file: solo("box", { queue: [placed("ell", [2, 7, 2])] }) });
  const changes = (act: () => void) => {
    const before = game.picture().backdrop!.key;
    act();
    return game.picture().backdrop!.key !== before;
  };
  const press = (code: string) => () => (game.tap(code), game.wait(20));
  changes(press("ArrowRight")); // The keys that it has used leave the help.
  game.wait(200);
  assert.equal(changes(press("ArrowLeft")), false);
  for (let turns = 0; turns < 3; turns++) {
    assert.deepEqual([press("KeyZ"), () => game.wait(20), () => game.wait(200)].map(changes), [true, true, true]);
  }
  assert.deepEqual([() => game.wait(20), press("Space")].map(changes), [false, true]);
});

Deno.test("Can's brick is in the picture all the way down, and is always seen to fall", () => {
  const game = startApp({ file: solo("can", { queue: [placed("bonus", [4, 99, 4])] }), framesPerSecond: 1 });
  let before = Infinity;
  for (let layers = 0; layers < 96; layers += 2) {
    const { toClip: m } = wellOf(game), top = topOf(meshesOf(game, "solid").at(-1)!);
    const onScreen = (4.5 * m[1] + top * m[5] + 4.5 * m[9] + m[13]) / (4.5 * m[3] + top * m[7] + 4.5 * m[11] + m[15]);
    assert(top < before && Math.abs(onScreen) < 1, `after ${layers} layers it is at ${top}`);
    before = top;
    game.wait(500);
  }
});

Deno.test("from above the brick is see-through", () => {
  const game = startApp({ mode: "box" });
  assert.equal(meshesOf(game, "solid").length, 1);
  game.tap("Digit3");
  game.wait(500);
  assert.equal(meshesOf(game, "solid").length, 0);
});

Deno.test("a flat brick is shown in Next from its broad side, and no brick end on", () => {
  for (const shape of Object.values(readGame({ mode: "box", options: { bricks: "all" } }).rules.shapes)) {
    const { min, max } = clearestForm(shape), [width, height, depth] = max.map((most, axis) => most - min[axis] + 1);
    assert(depth <= Math.max(width, height), shape.name);
    if (Math.min(width, height, depth) === 1) assert.equal(depth, 1, shape.name);
  }
});

Deno.test("a key's help fades as it is used, stays gone another day, and is still in the pause menu", () => {
  const game = startApp({ mode: "box" });
  assert(game.shows("Tip") && !game.shows("Lighting"));
  game.tap("KeyA KeyZ ".repeat(30).trim());
  assert(!game.shows("Tip") && game.shows("Spin"));
  game.close();
  const later = startApp({ mode: "can", history: game.history });
  assert(!later.shows("Tip") && later.shows("Spin"));
  later.tap("Escape");
  assert(later.shows("Tip") && later.shows("Lighting"));
});

Deno.test("from every side the left key's arrow is to the left of the right key's", () => {
  const solid = { ...DEFAULT_SETTINGS.keys.solid, left: ["KeyJ"], right: ["KeyK"] };
  const game = startApp({ mode: "box", settings: { ...DEFAULT_SETTINGS, keys: { ...DEFAULT_SETTINGS.keys, solid } } });
  game.tap("KeyJ KeyK ".repeat(30).trim());
  for (let side = 0; side < 4; side++) {
    const [left, right] = ["J", "K"].map((key) => findWords(game.picture(), key)!);
    assert(left.x < right.x && left.y > 450);
    game.tap("Digit2");
    game.wait(600);
  }
});

Deno.test("Orchard's outline has its fruit, and a line through the run that it would make", () => {
  const picture = (fruit: string) =>
    startApp({
      file: solo("orchard", {
        board: ["aa.../...../...../...../....."],
        queue: [placed("bonus", [2, 8, 0], 0, fruit)],
      }),
    });
  assert.equal(meshesOf(picture("a"), "decorated").length, 3);
  assert.equal(quadsOf(picture("a").picture().layers).length - quadsOf(picture("b").picture().layers).length, 2);
});

Deno.test("looking inside goes down a layer at a time, until the floor or the next lock", () => {
  const board = ["a", "b", "p"].map((fruit) => `${fruit}..../...../...../...../.....`);
  const game = startApp({ file: solo("orchard", { board, queue: [placed("bonus", [4, 8, 4])] }) });
  const tops = ["Digit7", "Digit7", "Digit7", "Digit7", "Space"].map((key) => {
    game.tap(key);
    return topOf(meshesOf(game, "decorated")[0]);
  });
  assert.deepEqual(tops, [2, 1, 3, 2, 3]);
});

Deno.test("a settings file that gave the key for looking inside to another control keeps it so", () => {
  const { settings, problems } = readSettings('[keys.solid]\nhard = "Digit7"');
  assert.deepEqual([problems, settings.keys.solid.hard, settings.keys.solid.inside], [[], ["Digit7"], []]);
});

Deno.test("with patterns on, each of Box's layers has its own", () => {
  const board = Array(7).fill("C..../...../...../...../.....");
  const settings = { ...DEFAULT_SETTINGS, look: { ...DEFAULT_SETTINGS.look, patterns: true } };
  const [stack] = meshesOf(startApp({ file: solo("box", { board }), settings }), "patterned");
  assert.equal(new Set(stack.filter((_, i) => i % FLOATS_PER_VERTEX === 11)).size, 7);
});
