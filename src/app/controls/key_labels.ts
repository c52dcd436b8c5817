import { canDraw } from "../../scene/text.ts";
import type { Keyboard, KeyCode } from "../host.ts";

const NAMED: Readonly<Record<KeyCode, string | undefined>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  ShiftLeft: "L Shift",
  ShiftRight: "R Shift",
  ControlLeft: "L Ctrl",
  ControlRight: "R Ctrl",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

/** For where the layout gives no label that the font can draw. */
const US_LABELS: Readonly<Record<KeyCode, string | undefined>> = {
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Minus: "-",
  Equal: "=",
};

const LETTER_KEYS: readonly KeyCode[] = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`);
/** Where some layouts put letters. */
const OUTER_KEYS: readonly KeyCode[] = [
  "Semicolon",
  "Quote",
  "Comma",
  "Period",
  "Slash",
  "BracketLeft",
  "BracketRight",
];

export function isPadButton(code: KeyCode): boolean {
  return code.startsWith("Pad");
}

function spaced(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/, " ");
}

/** What is printed on the key. */
export function keyLabel(keyboard: Keyboard, code: KeyCode): string {
  if (isPadButton(code)) return NAMED[`Arrow${code.slice(4)}`] ?? spaced(code.slice(4));
  if (code.startsWith("Numpad")) return code.replace("Numpad", "Num ");
  const character = keyboard.keyCharacter(code)?.toUpperCase();
  return NAMED[code] ??
    (character && canDraw(character) ? character : US_LABELS[code] ?? code.replace(/^(Key|Digit)/, ""));
}

/** For running text, where there are no arrows and either gamepad may be meant. */
export function keyName(keyboard: Keyboard, code: KeyCode): string {
  if (isPadButton(code)) return `Pad ${code[3]} ${spaced(code.slice(4))}`;
  return code.startsWith("Arrow") ? `${code.slice(5)} arrow` : keyLabel(keyboard, code);
}

/** The key that types `letter`, or where a US layout has it if none does. */
export function keyOfLetter(keyboard: Keyboard, letter: string): KeyCode {
  const usual = `Key${letter}`;
  const types = (code: KeyCode): boolean => keyboard.keyCharacter(code)?.toUpperCase() === letter;
  return [usual, ...LETTER_KEYS, ...OUTER_KEYS].find(types) ?? usual;
}
