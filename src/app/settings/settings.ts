/** All that a player can choose, apart from a mode's options. */
import { LIMITS } from "../../record/game.ts";
import { DEFAULT_HANDLING, type Handling } from "../../sim/handling.ts";
import { MOST_SEATS } from "../../sim/rules.ts";
import type { LanguageChoice } from "../../text/languages.ts";
import type { Look } from "../../view/show.ts";
import { DEFAULT_KEYS, type Keys } from "../controls/default_keys.ts";

/** Who may fill a seat: a person on the keyboard or on a gamepad alone, a bot of that strength, or an engine. */
export const SEAT_CHOICES = ["keys", "gamepad", "bot1", "bot2", "bot3", "bot4", "bot5", "engine"] as const;
export type SeatChoice = typeof SEAT_CHOICES[number];

/** How many seats a game may have, and how many people one keyboard has keys for. */
export const SEAT_LIMITS = { min: 2, max: MOST_SEATS, onKeys: 2 } as const;

/** Where the second to eighth person keep the values in which they differ from `handling`. */
export const OWN_HANDLING_SECTIONS = [
  "handling2",
  "handling3",
  "handling4",
  "handling5",
  "handling6",
  "handling7",
  "handling8",
] as const;
type OwnHandlingSection = typeof OWN_HANDLING_SECTIONS[number];

export interface Settings extends Readonly<Record<OwnHandlingSection, Partial<Handling>>> {
  readonly player: { readonly name: string; readonly language: LanguageChoice };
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
  /** The countdown is in seconds. */
  readonly racing: { readonly countdown: number; readonly ghost: boolean };
  readonly seats: { readonly versus: readonly SeatChoice[]; readonly race: readonly SeatChoice[] };
  /** Pieces a second, or 0 for the pace of each bot's strength. */
  readonly bots: { readonly speed: number };
  /** The shell command of an outside bot, or "". It is read at launch, and nothing in the game changes it. */
  readonly engine: { readonly command: string };
  /** Each is a name and the options that it sets: see `rule_sets.ts`. */
  readonly rules: { readonly saved: readonly string[] };
  /** The addresses that have been played on, the latest first. */
  readonly online: { readonly servers: readonly string[] };
  readonly handling: Handling;
  readonly keys: Keys;
}

/** In characters. */
export const LONGEST_NAME = LIMITS.name;
export const MOST_SERVERS = 5;

export const DEFAULT_SETTINGS: Settings = {
  player: { name: "", language: "auto" },
  sound: { music: 60, effects: 80, muted: false },
  window: { fullScreen: false, vsync: false, width: 0, height: 0 },
  look: {
    landingOutline: true,
    smoothLighting: false,
    hollowBricks: false,
    patterns: false,
    plainTiles: false,
    reducedMotion: false,
    callouts: true,
  },
  racing: { countdown: 3, ghost: false },
  seats: { versus: ["keys", "keys"], race: ["keys", "bot3"] },
  bots: { speed: 0 },
  engine: { command: "" },
  rules: { saved: [] },
  online: { servers: [] },
  handling: DEFAULT_HANDLING,
  handling2: {},
  handling3: {},
  handling4: {},
  handling5: {},
  handling6: {},
  handling7: {},
  handling8: {},
  keys: DEFAULT_KEYS,
};

export type Section = keyof Settings;

export function changed<S extends Section>(settings: Settings, section: S, values: Partial<Settings[S]>): Settings {
  return { ...settings, [section]: { ...settings[section], ...values } };
}

/** `person` counts the people in a game from 0, leaving out the bots. */
export function handlingSection(person: number): "handling" | OwnHandlingSection {
  return OWN_HANDLING_SECTIONS[person - 1] ?? "handling";
}

export function handlingOf(settings: Settings, person: number): Handling {
  const own = Object.entries(settings[handlingSection(person)]).filter(([, value]) => value !== undefined);
  return { ...settings.handling, ...Object.fromEntries(own) };
}
