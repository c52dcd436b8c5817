import assert from "node:assert/strict";
import { createPadReader } from "../../src/app/controls/gamepads.ts";
import type { PadState } from "../../src/app/host.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { writeSettings } from "../../src/platform/shared/settings/write.ts";
import { createGamepads } from "../../src/platform/desktop/window/gamepads.ts";
import { padWith, type Pretend, startApp } from "../support/pretend_desktop.ts";

Deno.test("GLFW's gamepad state is read as buttons and axes", () => {
  const gamepads = createGamepads({
    mappedState(socket, into) {
      into[7] = 1;
      new DataView(into.buffer).setFloat32(16 + 2 * 4, -0.5, true);
      return Number(socket === 3);
    },
    rawState: () => undefined,
  });
  assert.deepEqual(gamepads.read(), new Map([[3, padWith(["Start"], [0, 0, -0.5, 0, 0, 0])]]));
});

/** A device with no mapping, whose third axis is a trigger and whose first button is stuck down. */
function stranger() {
  let state: PadState | undefined;
  const gamepads = createGamepads({ mappedState: () => 0, rawState: (socket) => socket === 2 ? state : undefined });
  const read = createPadReader();
  function heard(next?: PadState): string {
    state = next;
    return read(gamepads.read(), 0).map((event) =>
      event.kind === "key" ? `${event.down ? "+" : "-"}${event.code}` : event.kind
    ).join(" ");
  }
  return {
    gamepads,
    unplug: () => heard(),
    hold: (button = 1, axes = [0, 0, -1]) =>
      heard({ buttons: Array.from({ length: 12 }, (_, i) => i === 0 || i === button - 1), axes }),
  };
}

Deno.test("a gamepad with no mapping sends its buttons and axes by number", () => {
  const { hold, unplug } = stranger();
  assert.deepEqual([hold(), hold(7), hold(1, [-1, 0, -1]), hold(1, [0, 0, 1]), hold(), hold(12), unplug()], [
    "",
    "+Pad1Button7",
    "-Pad1Button7 +Pad1Axis1Minus",
    "-Pad1Axis1Minus +Pad1Axis3Plus",
    "-Pad1Axis3Plus",
    "+Pad1Button12",
    "-Pad1Button12 blur",
  ]);
});

Deno.test("a device that only passes for a gamepad takes no seat, and is seldom read", () => {
  const { gamepads, hold, unplug } = stranger();
  assert.deepEqual([hold(), hold(1, [1, 1, 1]), gamepads.read().size, gamepads.longestWaitMs()], ["", "", 0, 50]);
  assert.deepEqual([unplug(), gamepads.longestWaitMs()], ["", Infinity]);
});

Deno.test("a numbered button can be bound, is kept in the settings file, and plays", () => {
  function pushSeven(app: Pretend): void {
    for (const down of [true, false]) {
      app.pads({ raw: true, buttons: Array.from({ length: 7 }, (_, i) => down && i === 6), axes: [] });
      app.wait(500);
    }
  }
  const menus = startApp();
  for (const words of ["Settings", "Keys", "Fruit, Classic", "Drop"]) menus.click(words);
  pushSeven(menus);
  const { settings, problems } = readSettings(writeSettings(menus.seen.settings));
  assert.deepEqual([settings.keys.flat.hard, problems], [["Space", "Pad1Button7"], []]);
  const game = startApp({ mode: "classic", settings });
  pushSeven(game);
  assert.equal(game.close().player.pieces, 1);
});
