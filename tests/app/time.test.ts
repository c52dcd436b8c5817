import assert from "node:assert/strict";
import { QUAD } from "../../src/scene/quads.ts";
import { startApp } from "../support/pretend_desktop.ts";
import { quadsOf } from "../support/scene_text.ts";

const CHAIN = {
  mode: "fruit",
  players: [{ board: ["aa.bb....."], queue: [{ shape: "I", at: [2, 10], turns: 1, fruits: "abpo" }] }],
};

Deno.test("the same timed keys give the same game at any frame rate", () => {
  const hashes = [30, 60, 144, 240].map((framesPerSecond) => {
    const game = startApp({ mode: "fruit", seed: 5, options: { level: 8 }, framesPerSecond });
    const keys = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight", "Space", "KeyX"];
    for (let i = 0; i < 60; i++) {
      game.down(keys[i % 7]);
      game.wait(20 + i * 37 % 290 + 0.5);
      game.up(keys[i % 7]);
      game.wait(3);
    }
    const { state, player } = game.close();
    assert(player.pieces > 5);
    return state.hash;
  });
  assert.equal(new Set(hashes).size, 1);
});

Deno.test("a slow frame does not slow the fall, but a sleep of over two seconds pauses and is dropped", () => {
  const game = startApp({ mode: "classic" });
  game.stall(1900);
  game.wait(0);
  assert(!game.shows("Paused"));
  game.stall(60_000);
  game.tap("Space");
  assert(game.shows("Paused"));
  const { state, player } = game.close();
  assert.deepEqual([state.ms, player.pieces], [1900, 0]);
});

Deno.test("pausing and resuming on every tick of a chain gives the same game", () => {
  const play = (pausing: boolean) => {
    const game = startApp({ file: CHAIN });
    game.down("Space");
    game.up("Space");
    for (let ms = 0; ms < 450; ms++) {
      game.wait(1);
      if (!pausing) continue;
      game.tap("KeyP");
      game.down("KeyP");
      game.up("KeyP");
    }
    return game.close().state;
  };
  assert.equal(play(false).players[0].score, 30 + 2 * 30);
  assert.deepEqual(play(true), play(false));
});

Deno.test("paused, no key acts, and the well and the previews are hidden", () => {
  const game = startApp({ mode: "fruit" });
  const tiles = () => quadsOf(game.picture().layers).filter((quad) => quad.kind === QUAD.overlaid).length;
  game.tap("Space");
  assert.equal(tiles(), 12);
  game.tap("KeyP ArrowLeft KeyZ Space");
  assert.equal(tiles(), 0);
  game.tap("KeyP");
  assert.deepEqual(game.close().game.inputs.map((input) => input.action), ["hard", "hard"]);
});

Deno.test("a paused 3D game shows no brick", () => {
  const game = startApp({ mode: "box" });
  game.tap("Space KeyP");
  assert(!game.picture().layers.some((layer) => layer.kind === "solids"));
});

Deno.test("toggling pause gains no time, even in parts of a millisecond", () => {
  const game = startApp({ mode: "classic" });
  for (let i = 0; i < 400; i++) {
    game.wait(2.5);
    game.tap("KeyP");
    game.stall(500);
    game.down("KeyP");
    game.up("KeyP");
  }
  assert.equal(game.close().state.ms, 1000);
});

Deno.test("a still game draws only when the piece falls, and sleeps between", () => {
  const game = startApp({ mode: "fruit" });
  game.wait(4100);
  assert.equal(game.seen.frames, 1 + 5);
  assert(game.seen.wakes <= 8, `${game.seen.wakes} wakes`);
});

Deno.test("the menu, a pause and a minimised window neither draw nor wake", () => {
  const menu = startApp(), paused = startApp({ mode: "box" }), minimised = startApp({ mode: "sprint" });
  menu.tap("Enter");
  paused.tap("KeyP");
  minimised.send({ kind: "resize", width: 0, height: 0 });
  for (const game of [menu, paused, minimised]) {
    game.wait(1000);
    assert.deepEqual([game.app.wakeMs(), game.app.needsFrame()], [Infinity, false]);
  }
});
