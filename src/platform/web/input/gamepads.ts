/** Gamepads, which send no events and so are read on a timer while any is plugged in. */
import type { PadState } from "../../../app/host.ts";
import type { Send } from "./send.ts";

const POLL_MS = 8;
/** Where the browser's standard layout has each of GLFW's buttons. Its triggers are buttons too. */
const STANDARD_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14];
const TRIGGERS = [6, 7];

/** `atRest` leaves out an axis that lies at one end when untouched, as a trigger does. */
function stateOf({ mapping, buttons, axes }: Gamepad, atRest: readonly number[]): PadState {
  if (mapping !== "standard") {
    return {
      raw: true,
      buttons: buttons.map(({ pressed }) => pressed),
      axes: axes.map((tilt, i) => Math.sign(tilt) === Math.round(atRest[i]) ? 0 : tilt),
    };
  }
  return {
    buttons: STANDARD_BUTTONS.map((i) => buttons[i]?.pressed ?? false),
    axes: [...axes.slice(0, 4), ...TRIGGERS.map((i) => 2 * (buttons[i]?.value ?? 0) - 1)],
  };
}

export function pollGamepads(send: Send): void {
  const firstAxes = new Map<number, readonly number[]>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const { index, axes } of pads) if (!firstAxes.has(index)) firstAxes.set(index, axes);
    send({ kind: "pads", pads: new Map(pads.map((pad) => [pad.index, stateOf(pad, firstAxes.get(pad.index)!)])) });
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", ({ gamepad }) => firstAxes.delete(gamepad.index));
  poll();
}
