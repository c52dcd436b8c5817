/** What a screen is given, and what it must answer. */
import type { Point, Scene } from "../scene/scene.ts";
import type { Fixture } from "./game/table.ts";
import type { Host, KeyCode } from "./host.ts";
import type { Settings } from "./settings.ts";

/** Window events with the system's key repeat told apart, and with places in stage units. */
export type ScreenEvent =
  | { readonly kind: "press" | "repeat" | "release"; readonly code: KeyCode }
  | { readonly kind: "hover" | "click"; readonly at: Point }
  | { readonly kind: "drag"; readonly from: Point; readonly at: Point; readonly by: Point }
  | { readonly kind: "wheel"; readonly at: Point; readonly steps: number }
  | { readonly kind: "look"; readonly pad: number; readonly by: Point }
  | { readonly kind: "blur" };

export interface Screen {
  handle(event: ScreenEvent): void;
  draw(scene: Scene): void;
  /** Catches up with `shell.nowMs`. */
  advance?(): void;
  /** The wall time at which it next needs to advance. */
  wakeMs?(): number;
  /** While true, letters are text and not commands. */
  isTyping?(): boolean;
  /** Called when another screen takes its place, or the game ends. */
  leave?(): void;
}

export interface Shell {
  readonly host: Host;
  readonly nowMs: number;
  readonly settings: Settings;
  change<Section extends keyof Settings>(section: Section, values: Partial<Settings[Section]>): void;
  /** Shows a message for a few seconds. */
  notify(words: string): void;
  /** Asks for a frame. Asking while drawing asks for another after it, which is how things move. */
  redraw(): void;
  show(screen: Screen): void;
  openMenu(): void;
  play(fixture: Fixture): void;
  /** The seed for a new game. */
  nextSeed(): number;
  quit(): void;
}
