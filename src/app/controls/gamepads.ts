/** Turns gamepads' states into key events, so that bindings and menus treat their buttons like any key. */
import type { KeyCode, PadState, WindowEvent } from "../host.ts";
import type { ScreenEvent } from "../screen.ts";

const BUTTONS = "A B X Y LB RB Back Start Guide LeftThumb RightThumb Up Right Down Left".split(" ");

/** Axes that act as buttons: which axis, which way, and where it rests. */
const AXIS_BUTTONS = {
  StickLeft: [0, -1, 0],
  StickRight: [0, 1, 0],
  StickUp: [1, -1, 0],
  StickDown: [1, 1, 0],
  LT: [4, 0.5, -1],
  RT: [5, 0.5, -1],
};

export const MAPPED_BUTTONS: readonly string[] = [...BUTTONS, ...Object.keys(AXIS_BUTTONS)];

/** A gamepad with no mapping has only numbers for its buttons, and each of its axes is two more. */
const NUMBERED = Array.from({ length: 48 }, (_, i) => `Button${i + 1}`);
const HALF_AXES = Array.from({ length: 16 }, (_, i) => `Axis${(i >> 1) + 1}${i % 2 ? "Plus" : "Minus"}`);
const RAW_BUTTONS: readonly string[] = [...NUMBERED, ...HALF_AXES];

export const PAD_BUTTONS: readonly string[] = [...MAPPED_BUTTONS, ...RAW_BUTTONS];

/** The gap between the two keeps a stick that hovers at the edge from chattering. */
const PUSHED = 0.55, LET_GO = 0.4;
const LOOK = { deadZone: 0.2, unitsPerMs: 0.3 };
const REPEAT = { afterMs: 400, everyMs: 90 };
const MOST_PADS = 8;

function isRawDown({ buttons, axes }: PadState, name: string, wasDown: boolean): boolean {
  const half = HALF_AXES.indexOf(name);
  if (half < 0) return buttons[NUMBERED.indexOf(name)] ?? false;
  return axes[half >> 1] * (half % 2 ? 1 : -1) > (wasDown ? LET_GO : PUSHED);
}

function isMappedDown({ buttons, axes }: PadState, name: string, wasDown: boolean): boolean {
  if (!(name in AXIS_BUTTONS)) return buttons[BUTTONS.indexOf(name)] ?? false;
  const [axis, way, rest] = AXIS_BUTTONS[name as keyof typeof AXIS_BUTTONS];
  // A stick points one way at a time, or pushing it sideways would also drop the piece.
  if (axis < 2 && !wasDown && Math.abs(axes[1 - axis]) > Math.abs(axes[axis])) return false;
  return (axes[axis] - rest) * way > (wasDown ? LET_GO : PUSHED);
}

function pastDeadZone(tilt = 0): number {
  return Math.sign(tilt) * Math.max(0, Math.abs(tilt) - LOOK.deadZone) / (1 - LOOK.deadZone);
}

export type PadEvent = Extract<WindowEvent, { kind: "key" }> | Extract<ScreenEvent, { kind: "look" | "blur" }>;

export function createPadReader(): (pads: ReadonlyMap<number, PadState>, nowMs: number) => PadEvent[] {
  /** Each seat's socket. A gamepad keeps its seat for as long as it is plugged in. */
  const sockets: (number | undefined)[] = new Array(MOST_PADS).fill(undefined);
  const repeatAt = new Map<KeyCode, number>();
  let lastMs = Infinity;

  function buttonEvents(seat: number, state: PadState | undefined, nowMs: number): PadEvent[] {
    const [names, isDown] = state?.raw ? [RAW_BUTTONS, isRawDown] : [MAPPED_BUTTONS, isMappedDown];
    return (state ? names : PAD_BUTTONS).flatMap((name): PadEvent[] => {
      const code = `Pad${seat + 1}${name}`, dueMs = repeatAt.get(code);
      if (!state || !isDown(state, name, dueMs !== undefined)) {
        return repeatAt.delete(code) ? [{ kind: "key", code, down: false }] : [];
      }
      if (dueMs !== undefined && nowMs < dueMs) return [];
      repeatAt.set(code, nowMs + (dueMs === undefined ? REPEAT.afterMs : REPEAT.everyMs));
      return [{ kind: "key", code, down: true }];
    });
  }

  return (pads, nowMs) => {
    const reach = Math.max(0, Math.min(50, nowMs - lastMs)) * LOOK.unitsPerMs;
    lastMs = nowMs;
    return sockets.flatMap((socket, seat): PadEvent[] => {
      if (socket !== undefined && !pads.has(socket)) {
        sockets[seat] = undefined;
        return [...buttonEvents(seat, undefined, nowMs), { kind: "blur" }];
      }
      const state = pads.get((sockets[seat] ??= [...pads.keys()].find((free) => !sockets.includes(free))) ?? -1);
      if (!state) return [];
      if (state.raw) return buttonEvents(seat, state, nowMs);
      const by = { x: -pastDeadZone(state.axes[2]) * reach, y: -pastDeadZone(state.axes[3]) * reach };
      return [...buttonEvents(seat, state, nowMs), ...by.x || by.y ? [{ kind: "look", pad: seat, by } as const] : []];
    });
  };
}
