/** The keys and buttons as they come. */
import type { Bindings } from "./controls.ts";

/** `keys` with gamepad `pad`'s buttons added to each control that it has. */
function withPad(pad: 1 | 2, keys: Record<string, string>, buttons: Record<string, string>): Bindings {
  return Object.fromEntries(
    Object.entries(keys).map(([control, codes]) => {
      const padCodes = buttons[control]?.split(" ").map((button) => `Pad${pad}${button}`) ?? [];
      return [control, [...codes.split(" ").filter((code) => code), ...padCodes]];
    }),
  );
}

const PAD_SIDEWAYS = { left: "Left StickLeft", right: "Right StickRight" };
const PAD_FLAT = { ...PAD_SIDEWAYS, soft: "Down StickDown", hard: "Up", ccw: "A", cw: "B", flip: "Y", hold: "LB RB" };
const PAD_SOLID = {
  ...PAD_SIDEWAYS,
  away: "Up StickUp",
  toward: "Down StickDown",
  soft: "LT",
  hard: "RT",
  ccwX: "X",
  ccwY: "A",
  cwY: "B",
  ccw: "Y",
  swingLeft: "LB",
  swingRight: "RB",
  above: "Back",
  home: "RightThumb",
};

const ARROWS = { left: "ArrowLeft", right: "ArrowRight", soft: "ArrowDown" };
const ARROWS_3D = { left: "ArrowLeft", right: "ArrowRight", away: "ArrowUp", toward: "ArrowDown" };
const WASD = { left: "KeyA", right: "KeyD", soft: "KeyS", hard: "Space" };

export const DEFAULT_KEYS = {
  flat: withPad(1, { ...ARROWS, hard: "Space", ccw: "ArrowUp KeyZ", cw: "KeyX" }, PAD_FLAT),
  modern: withPad(1, {
    ...ARROWS,
    hard: "Space",
    ccw: "KeyZ",
    cw: "ArrowUp KeyX",
    flip: "KeyA",
    hold: "KeyC ShiftLeft",
  }, PAD_FLAT),
  // deno-fmt-ignore
  solid: withPad(1, {
    ...ARROWS_3D, soft: "ShiftLeft", hard: "Space",
    ccwX: "KeyA", cwX: "KeyZ", ccwY: "KeyS", cwY: "KeyX", ccw: "KeyD", cw: "KeyC",
    swingLeft: "Digit1", swingRight: "Digit2", above: "Digit3", home: "Digit4",
    zoomOut: "Minus", zoomIn: "Equal", lighting: "Digit5", hollow: "Digit6", inside: "Digit7",
  }, PAD_SOLID),

  flatLeft: withPad(1, { ...WASD, ccw: "KeyW", cw: "KeyE" }, PAD_FLAT),
  flatRight: withPad(2, { ...ARROWS, hard: "Enter", ccw: "ArrowUp", cw: "Slash" }, PAD_FLAT),
  modernLeft: withPad(1, { ...WASD, ccw: "KeyE", cw: "KeyW", flip: "KeyF", hold: "ShiftLeft" }, PAD_FLAT),
  modernRight: withPad(
    2,
    { ...ARROWS, hard: "Enter", ccw: "Slash", cw: "ArrowUp", flip: "Period", hold: "ShiftRight" },
    PAD_FLAT,
  ),
  // deno-fmt-ignore
  solidLeft: withPad(1, {
    left: "KeyA", right: "KeyD", away: "KeyW", toward: "KeyS", soft: "ShiftLeft", hard: "Space",
    ccwX: "KeyF", cwX: "KeyV", ccwY: "KeyG", cwY: "KeyB", ccw: "KeyH", cw: "KeyN",
    swingLeft: "Digit1", swingRight: "Digit2",
  }, PAD_SOLID),
  // deno-fmt-ignore
  solidRight: withPad(2, {
    ...ARROWS_3D, soft: "ShiftRight", hard: "Enter",
    ccwX: "KeyK", cwX: "Comma", ccwY: "KeyL", cwY: "Period", ccw: "Semicolon", cw: "Slash",
    swingLeft: "Digit9", swingRight: "Digit0",
  }, PAD_SOLID),

  // Apart from the others, so that these give way to any key that a player has chosen for something else.
  aiming: { aim: ["Tab", "Pad1LeftThumb"], aimRight: ["Backspace", "Pad2LeftThumb"] } as Bindings,

  general: {
    pause: ["P", "Pad1Start", "Pad2Start"],
    restart: ["R"],
    quit: ["Q"],
    mute: ["M"],
    fullScreen: ["F11"],
    undo: ["U"],
    redo: ["I"],
    hint: ["H"],
  } as Bindings,
};

export type Scheme = keyof typeof DEFAULT_KEYS;
export type Keys = Readonly<Record<Scheme, Bindings>>;
