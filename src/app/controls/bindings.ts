/** Which keys and buttons do what in one game. */
import type { Rules } from "../../sim/rules.ts";
import { type Bindings, type Control, controlOf, type Shortcut } from "./controls.ts";
import type { Keys } from "./default_keys.ts";
import { isPadButton, keyOfLetter } from "./key_labels.ts";
import type { Keyboard, KeyCode } from "./keyboard.ts";

/** What a person plays on. Someone at the keys may pick up a gamepad too, if one is left over. */
export type Controller = "keys" | "gamepad";

export interface KeyMap {
  readonly seats: readonly Bindings[];
  /** Less any key that a seat uses: a game key always wins. */
  readonly general: Bindings;
}

export interface Bound {
  readonly seat: number;
  readonly control: Control;
}

export function placeOf(keyboard: Keyboard, code: KeyCode): KeyCode {
  return code.length === 1 ? keyOfLetter(keyboard, code) : code;
}

function onPad(code: KeyCode, pad: (was: number) => number): KeyCode {
  return code.replace(/^Pad(\d)/, (_, was) => `Pad${pad(Number(was))}`);
}

function mapCodes(bindings: Bindings, change: (codes: readonly KeyCode[]) => KeyCode[]): Bindings {
  return Object.fromEntries(Object.entries(bindings).map(([control, codes]) => [control, change(codes)]));
}

export function boundTo({ seats }: Pick<KeyMap, "seats">, code: KeyCode): Bound | undefined {
  // A person alone may pick up any gamepad.
  const alone = seats.filter((bindings) => bindings.hard).length === 1;
  for (const tried of alone ? [code, onPad(code, () => 1)] : [code]) {
    const seat = seats.findIndex((bindings) => controlOf(bindings, tried));
    if (seat >= 0) return { seat, control: controlOf(seats[seat], tried)! };
  }
}

/** The third and later gamepads have the first one's shortcuts. */
export function shortcutOf({ general }: KeyMap, code: KeyCode): Shortcut | undefined {
  return controlOf(general, onPad(code, (pad) => pad > 2 ? 1 : pad)) as Shortcut | undefined;
}

/** What a key does where no game key can take its place. */
export function generalShortcut(keyboard: Keyboard, keys: Keys, code: KeyCode): Shortcut | undefined {
  return shortcutOf(keysOutsideGames(keyboard, keys), code);
}

export function keysOutsideGames(keyboard: Keyboard, { general }: Keys): KeyMap {
  return { seats: [], general: mapCodes(general, (codes) => codes.map((code) => placeOf(keyboard, code))) };
}

/** One person at the keys has the usual ones, and two have a side each. Those on gamepads alone get the first gamepads. */
function seatBindings(keys: Keys, rules: Rules, devices: readonly (Controller | undefined)[], seat: number): Bindings {
  const family = rules.size.depth > 1 ? "solid" : rules.lockDelay || rules.actions.includes("hold") ? "modern" : "flat";
  const count = (device: Controller, among = devices): number => among.filter((other) => other === device).length;
  const device = devices[seat], earlier = device ? count(device, devices.slice(0, seat)) : 0;
  if (!device || (device === "keys" && earlier > 1)) return {};
  const side = device === "keys" && count("keys") > 1 ? (["Left", "Right"] as const)[earlier] : "";
  const aim = rules.versus && devices.length > 2 ? keys.aiming[side === "Right" ? "aimRight" : "aim"] : undefined;
  return mapCodes(
    { ...keys[`${family}${side}`], ...aim && { aim } },
    (codes) =>
      device === "keys"
        ? codes.map((code) => onPad(code, (pad) => pad + count("gamepad")))
        : codes.filter(isPadButton).map((code) => onPad(code, () => earlier + 1)),
  );
}

/** A seat with no device has no keys. */
export function keyMap(
  keyboard: Keyboard,
  keys: Keys,
  rules: Rules,
  devices: readonly (Controller | undefined)[],
): KeyMap {
  const all = devices.map((_, seat) =>
    mapCodes(seatBindings(keys, rules, devices, seat), (codes) => codes.map((code) => placeOf(keyboard, code)))
  );
  const steering = all.map(({ aim: _, ...bindings }) => bindings);
  const isFree = (code: KeyCode): boolean => !boundTo({ seats: steering }, code);
  const general = mapCodes(keysOutsideGames(keyboard, keys).general, (codes) => codes.filter(isFree));
  const seats = all.map(({ aim }, seat) =>
    aim ? { ...steering[seat], aim: aim.filter((code) => isFree(code) && !controlOf(general, code)) } : steering[seat]
  );
  return { seats, general };
}

/** Quit and restart must be held down where a slip of the hand could reach them. */
export function mustBeHeld(keys: KeyMap, shortcut: Shortcut): boolean {
  if (shortcut !== "quit" && shortcut !== "restart") return false;
  return keys.seats.length > 1 || (shortcut === "quit" && ["KeyA", "KeyW"].some((code) => boundTo(keys, code)));
}
