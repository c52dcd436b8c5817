/** The app's only ties to the outside. The platform supplies the real ones, and tests supply their own. */
import type { Sound } from "../audio/sound.ts";
import type { Bot } from "../bots/bot.ts";
import type { GameKind } from "../bots/tbp/rules.ts";
import type { Link } from "../net/link.ts";
import type { Online } from "../net/online.ts";
import type { StartReview } from "../review/job.ts";
import type { Point, Viewport } from "../scene/scene.ts";
import type { LanguageChoice } from "../text/languages.ts";
import type { Theme } from "../view/theme.ts";
import type { KeyCode, Locale } from "./controls/keyboard.ts";
import type { History } from "./history.ts";
import type { PuzzleFiles } from "./own_puzzles.ts";
import type { Settings } from "./settings/settings.ts";

export type { KeyCode };

/** In GLFW's order. Sticks and triggers run from -1 to 1. */
export interface PadState {
  /** It has no mapping, so its buttons and axes are in an order of its own. */
  readonly raw?: boolean;
  readonly buttons: readonly boolean[];
  readonly axes: readonly number[];
}

export type TouchPhase = "down" | "move" | "up" | "cancel";

/** A file was dropped on the window, or picked. */
export interface FileEvent {
  readonly kind: "file";
  readonly name: string;
  /** Throws an error that says why, if it cannot be read. */
  read(): Uint8Array;
}

/** Places and sizes are in pixels. */
export type WindowEvent =
  | { readonly kind: "key"; readonly code: KeyCode; readonly down: boolean }
  | { readonly kind: "text"; readonly character: string }
  /** All that the system's on-screen keyboard now holds. */
  | { readonly kind: "typed"; readonly text: string }
  /** A finger keeps its `id` from "down" until "up", or until "cancel" if the system takes it away. */
  | { readonly kind: "touch"; readonly id: number; readonly phase: TouchPhase; readonly at: Point }
  | { readonly kind: "pointer"; readonly at: Point }
  | { readonly kind: "button"; readonly down: boolean }
  | { readonly kind: "wheel"; readonly steps: number }
  /** Every gamepad that is plugged in, by the number of its socket. */
  | { readonly kind: "pads"; readonly pads: ReadonlyMap<number, PadState> }
  | { readonly kind: "focus"; readonly focused: boolean }
  /** `remember` is the size to open at next time, where the player has chosen one. */
  | Viewport & { readonly kind: "resize"; readonly remember?: Viewport }
  | { readonly kind: "warning"; readonly words: string }
  /** The player pasted by some means of the system's own, and `clipboard` has the text. */
  | { readonly kind: "paste" }
  | FileEvent
  | { readonly kind: "uncovered" | "close" };

export interface RoomPlace {
  readonly link: Link;
  /** What gets the player their seat back. */
  readonly secret?: string;
}

export interface Host extends Locale {
  readonly theme: Theme;
  readonly sound: Sound;
  readonly history: History;
  readonly puzzles: PuzzleFiles;
  readonly online: Online;
  newBot(): Bot;
  readonly startReview: StartReview;
  /** "" if it holds no text. */
  clipboard(): string;
  setClipboard(text: string): void;
  /** As they were stored. */
  readonly settings: Settings;
  storeSettings(settings: Settings): void;
  /** Given only what has changed. */
  setWindow(changes: Partial<Settings["window"]>): void;
  /** Loads it, after which `say` speaks it. */
  setLanguage(choice: LanguageChoice): Promise<void>;
  newSeed(): number;
  /** In a page, which has no command line to name a file on and nothing to quit to: asks for one, and opens it. */
  pickFile?(): void;
  /** Only on a desktop whose player has named an outside engine. The app cannot say which program that is. */
  newEngine?(game: GameKind): Bot;
  /** Told which room the player is in, if any, by a host that can be reloaded. */
  showRoom?(place?: RoomPlace): void;
  /** The date and time, in ms since 1970. */
  epochMs(): number;
}
