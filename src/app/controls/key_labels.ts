import { canDraw } from "../../scene/text.ts";
import type { Keyboard, KeyCode, Locale } from "./keyboard.ts";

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

function buttonOf(code: KeyCode): string {
  return code.slice("Pad1".length);
}

/** What is printed on the key. */
export function keyLabel({ say, keyCharacter }: Locale, code: KeyCode): string {
  const [, kind, number, way = ""] = code.match(/^Pad\d(Button|Axis)(\d+)(Plus|Minus)?$/) ?? [];
  if (kind) return say(`button-raw${kind}${way}`, { number });
  if (isPadButton(code)) return say(`button-${buttonOf(code)}`, {}, buttonOf(code));
  if (code.startsWith("Numpad")) return say("key-numpad", { key: code.slice("Numpad".length) });
  // The capital of ß is SS, which is on no key.
  const character = keyCharacter(code)?.replace(/[^ß]/gu, (letter) => letter.toUpperCase());
  const typed = character && canDraw(character) ? character : US_LABELS[code] ?? code.replace(/^(Key|Digit)/, "");
  return say(`key-${code}`, {}, typed);
}

/** For running text, where there are no arrows and any gamepad may be meant. */
export function keyName(locale: Locale, code: KeyCode): string {
  const { say } = locale, label = keyLabel(locale, code);
  if (!isPadButton(code)) return say(`key-${code}.name`, {}, label);
  return say("button-name", { pad: code[3], button: say(`button-${buttonOf(code)}.name`, {}, label) });
}

/** The key that types `letter`, or where a US layout has it if none does. */
export function keyOfLetter(keyboard: Keyboard, letter: string): KeyCode {
  const usual = `Key${letter}`;
  const types = (code: KeyCode): boolean => keyboard.keyCharacter(code)?.toUpperCase() === letter;
  return [usual, ...LETTER_KEYS, ...OUTER_KEYS].find(types) ?? usual;
}
