import assert from "node:assert/strict";
import { manageFrame, openingSize } from "../../src/platform/desktop/window/frame.ts";
import type { GlfwCalls } from "../../src/platform/desktop/window/glfw_calls.ts";
import { withHoldUp } from "../../src/platform/desktop/window/held_up.ts";
import type { Monitor } from "../../src/platform/desktop/window/monitors.ts";
import { startApp } from "../support/pretend_desktop.ts";

const PRIMARY = { handle: null, x: 0, y: 0, width: 1920, height: 1080, hertz: 60 };
const BESIDE = { handle: null, x: -2560, y: -200, width: 2560, height: 1440, hertz: 125 };

function frameAt(x: number, monitors: Monitor[]) {
  let filled: Monitor | undefined;
  const place = { x, y: 100, width: 800, height: 600 };
  const glfw: Partial<GlfwCalls> = {
    place: () => place,
    monitors: () => monitors,
    setSmallestSize() {},
    enterFullScreen: (_window, monitor) => filled = monitor,
  };
  const frame = manageFrame(glfw as GlfwCalls, null, place);
  frame.setFullScreen(true);
  return [filled!.width, Math.round(frame.frameMs())];
}

Deno.test("full screen and the pace of frames follow the monitor that shows most of the window", () => {
  assert.deepEqual(frameAt(-399, [PRIMARY, BESIDE]), [1920, 17]);
  assert.deepEqual(frameAt(-401, [PRIMARY, BESIDE]), [2560, 8]);
  assert.deepEqual(frameAt(9000, [PRIMARY, BESIDE]), [1920, 17]);
  assert.deepEqual(frameAt(0, []), [1280, 17]);
});

Deno.test("a window opens at a legible size, unless the command line asks for less", () => {
  const wish = { width: 200, height: 900, fullScreen: false };
  assert.deepEqual(openingSize(wish, PRIMARY), { width: 600, height: 900 });
  assert.deepEqual(openingSize({ ...wish, exact: true }, PRIMARY), { width: 200, height: 900 });
  assert.deepEqual(openingSize({ ...wish, width: 0 }, PRIMARY), { width: 1152, height: 864 });
});

Deno.test("a drag of the title bar pauses the game where it began, and a wait that is a little late does not", () => {
  assert.deepEqual(withHoldUp([], 1000, 250, 1300), []);
  const game = startApp({ mode: "classic" });
  game.tap("Space");
  game.stall(1500);
  for (const { event, atMs } of withHoldUp([], 20, 16, 1520)) game.app.handle(event, atMs);
  game.wait(0);
  assert(game.shows("Paused"));
  assert(game.close().game.until < 50);
});
