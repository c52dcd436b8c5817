/** Which keys and buttons do what. */
import type { Action } from "../../sim/actions.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Keyboard, KeyCode } from "../host.ts";
import type { DEFAULT_KEYS } from "./default_keys.ts";
import { keyOfLetter } from "./key_labels.ts";

export type ViewControl = "swingLeft" | "swingRight" | "above" | "home" | "zoomIn" | "zoomOut" | "lighting" | "hollow";
export type Command = "pause" | "restart" | "quit" | "mute" | "fullScreen" | "undo" | "redo" | "hint";

/** In 3D, an action here is as seen from the camera. */
export type Control = Action | ViewControl | Command;

/** A single letter in place of a key code means whichever key types that letter. */
export type Bindings = Readonly<Partial<Record<Control, readonly KeyCode[]>>>;

export type Scheme = keyof typeof DEFAULT_KEYS;
export type Keys = Readonly<Record<Scheme, Bindings>>;

/** Each seat's scheme, or null for a bot's. A person alone has the usual keys, whichever the seat. */
export function schemesFor(rules: Rules, bots: readonly number[] = []): (Scheme | null)[] {
  const family = rules.actions.includes("away") ? "solid" : rules.actions.includes("hold") ? "modern" : "flat";
  const people = rules.startLevels.map((_, seat) => !bots[seat]);
  if (people.filter((person) => person).length > 1) return [`${family}Left`, `${family}Right`];
  return people.map((person) => person ? family : null);
}

export function placeOf(keyboard: Keyboard, code: KeyCode): KeyCode {
  return code.length === 1 ? keyOfLetter(keyboard, code) : code;
}

export interface Bound {
  readonly seat: number;
  readonly control: Control;
}

/** The keys of one game. */
export interface KeyMap {
  readonly seats: readonly Bindings[];
  /** Less any key that a seat uses: a game key always wins. */
  readonly general: Bindings;
}

export function controlOf(bindings: Bindings, code: KeyCode): Control | undefined {
  return (Object.keys(bindings) as Control[]).find((control) => bindings[control]!.includes(code));
}

export function boundTo({ seats }: Pick<KeyMap, "seats">, code: KeyCode): Bound | undefined {
  // A person alone may pick up either gamepad.
  const alone = seats.filter((bindings) => bindings.hard).length === 1;
  for (const tried of alone ? [code, code.replace(/^Pad2/, "Pad1")] : [code]) {
    const seat = seats.findIndex((bindings) => controlOf(bindings, tried));
    if (seat >= 0) return { seat, control: controlOf(seats[seat], tried)! };
  }
}

function resolved(keyboard: Keyboard, bindings: Bindings, keep: (code: KeyCode) => boolean): Bindings {
  return Object.fromEntries(
    Object.entries(bindings).map((
      [control, codes],
    ) => [control, codes.map((code) => placeOf(keyboard, code)).filter(keep)]),
  );
}

/** A seat with no scheme has no keys. */
export function keyMap(keyboard: Keyboard, keys: Keys, schemes: readonly (Scheme | null)[]): KeyMap {
  const seats = schemes.map((scheme) => scheme ? resolved(keyboard, keys[scheme], () => true) : {});
  return { seats, general: resolved(keyboard, keys.general, (code) => !boundTo({ seats }, code)) };
}

/** Quit and restart must be held down where a slip of the hand could reach them. */
export function mustBeHeld(keys: KeyMap, command: Command): boolean {
  if (command !== "quit" && command !== "restart") return false;
  return keys.seats.length > 1 || (command === "quit" && ["KeyA", "KeyW"].some((code) => boundTo(keys, code)));
}

/** What a key does where no game key can take its place. */
export function generalCommand(keyboard: Keyboard, keys: Keys, code: KeyCode): Control | undefined {
  return controlOf(keyMap(keyboard, keys, []).general, code);
}
