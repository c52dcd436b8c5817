/** Gamepads through GLFW, which maps each make onto one layout. */
import type { PadState } from "../../../app/host.ts";

const SOCKETS = 16;
const BUTTONS = 15;
const AXES = 6;
/** The axes follow the buttons, on a four-byte boundary. */
const AXES_AT = 16;

/** `getState` is `glfwGetGamepadState`. */
export function readGamepads(
  getState: (socket: number, into: Uint8Array<ArrayBuffer>) => number,
): Map<number, PadState> {
  const pads = new Map<number, PadState>(), bytes = new Uint8Array(AXES_AT + 4 * AXES);
  for (let socket = 0; socket < SOCKETS; socket++) {
    if (!getState(socket, bytes)) continue;
    pads.set(socket, {
      buttons: Array.from(bytes.subarray(0, BUTTONS), Boolean),
      axes: [...new Float32Array(bytes.buffer, AXES_AT, AXES)],
    });
  }
  return pads;
}
