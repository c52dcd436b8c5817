/** What a screen is given, and what it must answer. */
import type { Music } from "../audio/sound.ts";
import type { Point, Scene } from "../scene/scene.ts";
import type { Table } from "./game/table.ts";
import type { Saved } from "./history.ts";
import type { Host, KeyCode } from "./host.ts";
import type { Section, Settings } from "./settings/settings.ts";

/** Window events with the system's key repeat told apart, and with places in stage units. */
export type ScreenEvent =
  | { readonly kind: "press" | "repeat" | "release"; readonly code: KeyCode }
  | { readonly kind: "text"; readonly character: string }
  | { readonly kind: "hover" | "click"; readonly at: Point }
  | { readonly kind: "drag"; readonly from: Point; readonly at: Point; readonly by: Point }
  | { readonly kind: "wheel"; readonly at: Point; readonly steps: number }
  /** A gamepad's right stick, as a drag. `pad` counts from 0. */
  | { readonly kind: "look"; readonly pad: number; readonly by: Point }
  /** The window lost focus or was minimised, or a gamepad was unplugged. */
  | { readonly kind: "blur" };

export interface Screen {
  handle(event: ScreenEvent): void;
  draw(scene: Scene): void;
  /** Catches up with `shell.nowMs`. */
  advance?(): void;
  /** The wall time at which it next needs to advance. */
  wakeMs?(): number;
  /** Whether it wants this key for itself, even if that is the key for a command such as mute. */
  claims?(code: KeyCode): boolean;
  music?(): Music | null;
  /** Called when another screen takes its place, or the app ends. */
  leave?(): void;
}

/** A game to play, and what surrounds it. */
export interface Fixture extends Saved {
  /** The stored unfinished game that this carries on. */
  readonly continues?: string;
}

export interface Shell {
  readonly host: Host;
  readonly nowMs: number;
  readonly settings: Settings;
  /** Whether the last thing pressed was on a gamepad. */
  readonly byPad: boolean;
  change<S extends Section>(section: S, values: Partial<Settings[S]>): void;
  /** Shows a message for a few seconds. */
  notify(words: string): void;
  /** Asks for a frame. Asking while drawing asks for another after it, which is how things move. */
  redraw(): void;
  show(screen: Screen): void;
  openTitle(): void;
  openModes(): void;
  /** Games for two and continued games count down first, unless `atOnce`. */
  play(fixture: Fixture, atOnce?: boolean): void;
  resume(table: Table): void;
  /** The seed for a new game. */
  nextSeed(): number;
  quit(): void;
}

/** Waking this much later than planned means that the machine slept, not that a frame was slow. */
const ASLEEP_MS = 2000;

export function hasOverslept({ nowMs }: Shell, plannedMs: number): boolean {
  return nowMs - plannedMs > ASLEEP_MS;
}
