/** Gamepads through GLFW, which maps each make that it knows onto one layout. */
import type { PadState } from "../../../app/host.ts";

export interface PadCalls {
  /** `glfwGetGamepadState`, which fails for a make with no mapping. */
  mappedState(socket: number, into: Uint8Array<ArrayBuffer>): number;
  /** In the device's own order, with each hat as four more buttons. Nothing if the socket is empty. */
  rawState(socket: number): PadState | undefined;
}

export interface Gamepads {
  read(): Map<number, PadState>;
  /** Gamepads send no events, so they must be read this often. */
  longestWaitMs(): number;
}

const SOCKETS = 16;
const BUTTONS = 15;
const AXES = 6;
/** The axes follow the buttons, on a four-byte boundary. */
const AXES_AT = 16;
const POLL_MS = { inUse: 6, untouched: 50 };

/** A device with no mapping. Some mice and keyboards pass for one, so it counts only once a button is pressed. */
interface Stranger {
  readonly atRest: PadState;
  touched: boolean;
}

/** Leaves out whatever is so at rest, such as a trigger that lies at one end of its axis. */
function againstRest({ buttons, axes }: PadState, atRest: PadState): PadState {
  return {
    raw: true,
    buttons: buttons.map((down, i) => down && !atRest.buttons[i]),
    axes: axes.map((tilt, i) => Math.sign(tilt) === Math.round(atRest.axes[i]) ? 0 : tilt),
  };
}

export function createGamepads({ mappedState, rawState }: PadCalls): Gamepads {
  const strangers = new Map<number, Stranger>(), bytes = new Uint8Array(AXES_AT + 4 * AXES);
  let inUse = 0;

  function readMapped(socket: number): PadState | undefined {
    if (!mappedState(socket, bytes)) return undefined;
    return {
      buttons: Array.from(bytes.subarray(0, BUTTONS), Boolean),
      axes: [...new Float32Array(bytes.buffer, AXES_AT, AXES)],
    };
  }

  function readStranger(socket: number): PadState | undefined {
    const raw = rawState(socket);
    if (!raw) return void strangers.delete(socket);
    const stranger = strangers.get(socket) ?? { atRest: raw, touched: false };
    const state = againstRest(raw, stranger.atRest);
    stranger.touched ||= state.buttons.includes(true);
    strangers.set(socket, stranger);
    return stranger.touched ? state : undefined;
  }

  return {
    read(): Map<number, PadState> {
      const pads = new Map<number, PadState>();
      for (let socket = 0; socket < SOCKETS; socket++) {
        const state = readMapped(socket) ?? readStranger(socket);
        if (state) pads.set(socket, state);
      }
      inUse = pads.size;
      return pads;
    },
    longestWaitMs: () => inUse > 0 ? POLL_MS.inUse : strangers.size > 0 ? POLL_MS.untouched : Infinity,
  };
}
