/** The app's only ties to the outside. The platform supplies the real ones, and tests supply their own. */
import type { Point } from "../scene/scene.ts";

/** A key by its place on the keyboard, named as on a US layout: "KeyA", "ArrowLeft", "ShiftRight". */
export type KeyCode = string;

/** Pointer places are in pixels. */
export type WindowEvent =
  | { readonly kind: "key"; readonly code: KeyCode; readonly down: boolean }
  | { readonly kind: "pointer"; readonly at: Point }
  | { readonly kind: "button"; readonly down: boolean }
  | { readonly kind: "wheel"; readonly steps: number }
  | { readonly kind: "focus"; readonly focused: boolean }
  | { readonly kind: "resize"; readonly width: number; readonly height: number }
  | { readonly kind: "uncovered" | "close" };

export interface Keyboard {
  /** What the key types on the player's layout, if anything. */
  keyCharacter(code: KeyCode): string | undefined;
}

export interface Host extends Keyboard {
  newSeed(): number;
  toggleFullScreen(): void;
}
