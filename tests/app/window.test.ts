import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { MODES } from "../../src/modes/list.ts";
import { below, createRandom } from "../../src/sim/random.ts";
import { startApp } from "../support/pretend_desktop.ts";
import { layersOf, quadsOf } from "../support/scene_text.ts";

Deno.test("through 200 resizes, 0 x 0 among them, every mode stays whole and in view", () => {
  const random = createRandom(1, 0);
  for (const { id } of MODES) {
    const game = startApp({ mode: id });
    for (let i = 0; i < 20; i++) {
      const [width, height] = i === 10 ? [0, 0] : [1 + below(random, 3000), 1 + below(random, 2000)];
      game.send({ kind: "resize", width, height });
      assert.equal(game.app.needsFrame(), width > 0);
      for (const { x, y, floats } of width > 0 ? quadsOf(layersOf(game.picture())) : []) {
        assert(floats.every(Number.isFinite), `${id} at ${width}x${height}`);
        if (id !== "can" && Math.min(width, height) > 100) assert(x >= 0 && x <= width && y >= 0 && y <= height, id);
      }
    }
  }
});

for (const [width, height] of [[800, 600], [1200, 900], [1600, 1200], [1920, 1080], [500, 1400]]) {
  Deno.test(`clicks land on their targets at ${width} x ${height}`, () => {
    const game = startApp({ viewport: { width, height } });
    for (const words of ["Play", "Sprint", "How to play", "Back", "Play Sprint"]) game.click(words);
    game.wait(3100);
    assert.equal(game.close().state.mode, "sprint");
  });
}

Deno.test("F11 toggles full screen, and a size that the player chose is kept", () => {
  const game = startApp();
  game.send({ kind: "resize", width: 1800, height: 1400, remember: { width: 900, height: 700 } });
  game.tap("F11");
  game.wait(500);
  assert.deepEqual(game.seen.settings.window, { fullScreen: true, vsync: false, width: 900, height: 700 });
  assert.deepEqual(game.seen.window, { fullScreen: true, width: 900, height: 700 });
});

Deno.test("a warning from the platform shows, and then goes", () => {
  const game = startApp({ mode: "fruit" });
  game.send({ kind: "warning", words: "The disk is full" });
  assert(game.shows("The disk is full"));
  game.wait(4000);
  assert(!game.shows("The disk is full"));
});

Deno.test("a size given on the command line opens a window, and the first F11 then fills the screen", () => {
  const game = startApp({ windowed: true, settings: changed(DEFAULT_SETTINGS, "window", { fullScreen: true }) });
  game.tap("F11");
  assert.deepEqual(game.seen.window, { fullScreen: true });
});
