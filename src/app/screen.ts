/** What a screen is given, and what it must answer. */
import type { Music } from "../audio/sound.ts";
import type { Fumen } from "../record/fumen.ts";
import type { Box, Point } from "../scene/scene.ts";
import type { Sheet } from "../scene/sheet.ts";
import type { Say } from "../text/say.ts";
import type { Canvas } from "../view/canvas.ts";
import type { Theme } from "../view/theme.ts";
import type { KeyCode } from "./controls/keyboard.ts";
import type { Host, WindowEvent } from "./host.ts";
import type { Dealer, RoundSetup } from "./rounds/setup.ts";
import type { Section, Settings } from "./settings/settings.ts";

/** What a key, a button or a click on the footer means in a menu. */
export type Intent = "up" | "down" | "left" | "right" | "confirm" | "back" | "switch" | "erase";

export type TouchEvent = Extract<WindowEvent, { kind: "touch" }>;

/** Window events with the system's key repeat told apart, and with places in sheet units. */
export type ScreenEvent =
  | { readonly kind: "press" | "repeat" | "release"; readonly code: KeyCode }
  | { readonly kind: "intent"; readonly intent: Intent }
  /** Ctrl or Command with C or V. */
  | { readonly kind: "copy" | "paste" }
  | { readonly kind: "text"; readonly character: string }
  | Extract<WindowEvent, { kind: "typed" }>
  /** Menus can ignore these, as a finger also hovers, clicks and drags. */
  | TouchEvent
  | { readonly kind: "hover" | "click"; readonly at: Point }
  | { readonly kind: "drag"; readonly from: Point; readonly at: Point; readonly by: Point }
  | { readonly kind: "wheel"; readonly at: Point; readonly steps: number }
  /** A gamepad's right stick, as a drag. `pad` counts from 0. */
  | { readonly kind: "look"; readonly pad: number; readonly by: Point }
  /** The window lost focus or was minimised, a gamepad was unplugged, or the machine slept. */
  | { readonly kind: "blur" };

/** Only the screen on top of the stack is advanced, and any that runs beneath. */
export interface Lifetime {
  /** It has come to the top, for the first time or again. */
  enter?(): void;
  /** Catches up with `shell.nowMs`. */
  advance?(): void;
  /** The wall time at which it next needs to advance. */
  wakeMs?(): number;
  /** It is no longer on top. */
  leave?(): void;
  /** It is off the stack, or the app is ending. */
  close?(): void;
}

/** A line that is open for typing. */
export interface TextField {
  readonly text: string;
  readonly longest: number;
}

export interface Screen extends Lifetime {
  /** Whether it keeps advancing under other screens. */
  readonly runsBeneath?: boolean;
  /** Whether games, and the menus that they lead to, open over it and not over the title. */
  holdsGames?(): boolean;
  /** While it runs beneath, after the top screen has drawn. */
  drawAbove?(canvas: Canvas): void;
  handle(event: ScreenEvent): void;
  /** Changes nothing, and asks nothing of the history. */
  draw(canvas: Canvas): void;
  /** Whether its picture changes from frame to frame by itself. */
  isMoving?(): boolean;
  /** Whether a game on it is running, so that a stall would be felt. */
  isInPlay?(): boolean;
  /** Whether it wants this key for itself, even if that is the key for a shortcut such as mute. */
  claims?(code: KeyCode): boolean;
  /** Null is silence. With no answer the menus' tune plays, unless a game lies beneath. */
  music?(): Music | null | undefined;
  /** For itself and for the screens over it. */
  theme?(): Theme;
  field?(): TextField | undefined;
}

/** The menus that can be gone to from anywhere. Each remembers its row. */
export type Place = "title" | "modes" | "puzzles";

export interface Shell extends Dealer {
  readonly host: Host;
  readonly say: Say;
  readonly nowMs: number;
  /** Whether `nowMs` is when an event came, which may be well before the present. */
  readonly isCatchingUp: boolean;
  /** Whether the last thing pressed was on a gamepad. */
  readonly byPad: boolean;
  /** Whether the sheet is a touch screen's. */
  readonly byTouch: boolean;
  /** It changes when a phone is turned, so layouts are worked out afresh from it and not kept. */
  readonly sheet: Sheet;
  /** The whole window, in sheet units. */
  readonly area: Box;
  readonly keysDown: ReadonlySet<KeyCode>;
  /** The one that the command line named. */
  readonly givenFumen?: Fumen;
  /** Whether practice shows its hint. It lasts from one game to the next, until the app ends. */
  wantsHint: boolean;
  change<S extends Section>(section: S, values: Partial<Settings[S]>): void;
  /** Shows a message for a few seconds. */
  notify(words: string): void;
  redraw(): void;
  /** Puts a screen on top of the stack, having taken off any that are above `over`. */
  open(screen: Screen, over?: Screen): void;
  replace(screen: Screen): void;
  /** Takes the top screen off, or `from` and all that are above it. */
  back(from?: Screen): void;
  goTo(place: Place): void;
  /** Games for several and continued games count down first, unless `atOnce`. */
  play(setup: RoundSetup, atOnce?: boolean): void;
  quit(): void;
}
