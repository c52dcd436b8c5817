/** GLFW's key numbers, which go by place on the keyboard, and the app's names for them. */
import type { KeyCode } from "../../app/host.ts";

function from(first: number, names: string, prefix = ""): [number, KeyCode][] {
  return names.split(" ").map((name, i) => [first + i, prefix + name]);
}

const DIGITS = "0 1 2 3 4 5 6 7 8 9";

const TYPING_KEYS: [number, KeyCode][] = [
  ...from(39, "Quote"),
  ...from(44, "Comma Minus Period Slash"),
  ...from(48, DIGITS, "Digit"),
  ...from(59, "Semicolon"),
  ...from(61, "Equal"),
  ...from(65, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z", "Key"),
  ...from(91, "BracketLeft Backslash BracketRight"),
  ...from(96, "Backquote"),
  ...from(161, "IntlBackslash IntlRo"),
];

export const CODE_OF_KEY: ReadonlyMap<number, KeyCode> = new Map([
  ...TYPING_KEYS,
  ...from(32, "Space"),
  ...from(256, "Escape Enter Tab Backspace Insert Delete"),
  ...from(262, "Right Left Down Up", "Arrow"),
  ...from(266, "PageUp PageDown Home End"),
  ...from(280, "CapsLock ScrollLock NumLock PrintScreen Pause"),
  ...from(290, "1 2 3 4 5 6 7 8 9 10 11 12", "F"),
  ...from(320, `${DIGITS} Decimal Divide Multiply Subtract Add Enter Equal`, "Numpad"),
  ...from(340, "ShiftLeft ControlLeft AltLeft MetaLeft ShiftRight ControlRight AltRight MetaRight ContextMenu"),
]);

/** The keys whose label depends on the layout. */
export const TYPING_KEY_OF_CODE: ReadonlyMap<KeyCode, number> = new Map(TYPING_KEYS.map(([key, code]) => [code, key]));
