import type { Say } from "../../text/say.ts";

/** A key by its place, named as on a US layout ("KeyA", "ShiftRight"), or a gamepad's button ("Pad1A"). */
export type KeyCode = string;

export interface Keyboard {
  /** What the key types on the player's layout, if anything. */
  keyCharacter(code: KeyCode): string | undefined;
}

/** The player's keyboard layout and language. */
export interface Locale extends Keyboard {
  readonly say: Say;
}
