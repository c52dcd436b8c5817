/** What a screen is given, and what it must answer. */
import type { Game } from "../record/game.ts";
import type { Point, Scene } from "../scene/scene.ts";
import type { Host, KeyCode } from "./host.ts";

/** Window events with the system's key repeat told apart, and with places in stage units. */
export type ScreenEvent =
  | { readonly kind: "press" | "repeat" | "release"; readonly code: KeyCode }
  | { readonly kind: "hover" | "click"; readonly at: Point }
  | { readonly kind: "drag"; readonly at: Point; readonly by: Point }
  | { readonly kind: "wheel"; readonly steps: number }
  | { readonly kind: "blur" };

export interface Screen {
  handle(event: ScreenEvent): void;
  draw(scene: Scene): void;
  /** Catches up with `shell.nowMs`. */
  advance?(): void;
  /** The wall time at which it next needs to advance. */
  wakeMs?(): number;
}

export interface Shell {
  readonly host: Host;
  readonly nowMs: number;
  /** Asks for a frame. Asking while drawing asks for another after it, which is how things move. */
  redraw(): void;
  show(screen: Screen): void;
  openMenu(): void;
  play(game: Game): void;
  /** The seed for a new game. */
  nextSeed(): number;
  quit(): void;
}
