/** All that a key can be given to. */
import type { PieceAction } from "../../sim/actions.ts";
import type { KeyCode } from "./keyboard.ts";

export type ViewControl =
  | "swingLeft"
  | "swingRight"
  | "above"
  | "home"
  | "zoomIn"
  | "zoomOut"
  | "inside"
  | "lighting"
  | "hollow";
export type Shortcut = "pause" | "restart" | "quit" | "mute" | "fullScreen" | "undo" | "redo" | "hint";

/** In 3D, an action here is as seen from the camera. */
export type Control = PieceAction | "aim" | "aimRight" | ViewControl | Shortcut;

/** A single letter in place of a key code means whichever key types that letter. */
export type Bindings = Readonly<Partial<Record<Control, readonly KeyCode[]>>>;

export function controlOf(bindings: Bindings, code: KeyCode): Control | undefined {
  return (Object.keys(bindings) as Control[]).find((control) => bindings[control]!.includes(code));
}
