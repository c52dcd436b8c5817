/** All that a player can choose, apart from a mode's options. */
import { DEFAULT_HANDLING, type Handling } from "../../sim/handling.ts";
import type { Look } from "../../view/show.ts";
import type { Keys } from "../controls/bindings.ts";
import { DEFAULT_KEYS } from "../controls/default_keys.ts";

export interface Settings {
  readonly player: { readonly name: string };
  /** Volumes run from 0 to 100. */
  readonly sound: { readonly music: number; readonly effects: number; readonly muted: boolean };
  /** A size of 0 leaves it to the game. */
  readonly window: {
    readonly fullScreen: boolean;
    readonly vsync: boolean;
    readonly width: number;
    readonly height: number;
  };
  readonly look: Look;
  readonly handling: Handling;
  readonly keys: Keys;
}

/** In characters. */
export const LONGEST_NAME = 24;

export const DEFAULT_SETTINGS: Settings = {
  player: { name: "" },
  sound: { music: 60, effects: 80, muted: false },
  window: { fullScreen: false, vsync: false, width: 0, height: 0 },
  look: { landingOutline: true, smoothLighting: false, hollowBricks: false, patterns: false, reducedMotion: false },
  handling: DEFAULT_HANDLING,
  keys: DEFAULT_KEYS,
};

export type Section = keyof Settings;

export function changed<S extends Section>(settings: Settings, section: S, values: Partial<Settings[S]>): Settings {
  return { ...settings, [section]: { ...settings[section], ...values } };
}
