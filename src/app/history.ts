/** Stored games, as the app sees them. No call throws: where storing fails, the store says so by itself. */
import type { Mode, Options } from "../modes/mode.ts";
import type { Game } from "../record/game.ts";
import type { Match } from "../sim/state.ts";

/** What surrounds a game that its file does not say. */
export interface GameDetails {
  /** Rounds that each seat has won before this one. */
  readonly wins?: readonly number[];
  /** For each seat, a bot's strength or 0 for a person. */
  readonly bots?: readonly number[];
  /** Undo and hints are on offer. */
  readonly practice?: boolean;
  /** Where it began from a file or a replay and not from nothing, the moment at which it did. */
  readonly takenOverMs?: number;
  /** It was watched or exported before it was finished, or follows such a round or one that was taken over. */
  readonly studied?: boolean;
}

export interface Entry {
  readonly id: string;
  readonly mode: string;
  /** See `variantOf`. */
  readonly variant: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly status: Match["status"];
  /** Whether it may be among the high scores. */
  readonly ranked: boolean;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly ms: number;
}

export interface Saved {
  readonly game: Game;
  readonly details: GameDetails;
}

export const TOP_COUNT = 10;

export interface History {
  newId(): string;
  /** Stores or updates a game. `replaces` is the unfinished game that it was continued from. */
  save(entry: Omit<Entry, "savedAt">, saved: Saved, replaces?: string): void;
  /** Forgets a game, unless it is finished. */
  abandon(id: string): void;
  rename(id: string, name: string): void;
  load(id: string): Saved | undefined;
  /** The best ranked games, best first. */
  top(mode: Mode, variant: string): Entry[];
  /** Every game of the variant, newest first. */
  games(mode: Mode, variant: string): Entry[];
  /** The variants that have been played, the most recent first. */
  variants(mode: Mode): string[];
  lastUnfinished(mode?: Mode): Entry | undefined;
  solvedPuzzles(): string[];
  markSolved(puzzle: string): void;
  /** Writes the game file where the player can find it, and answers its path. */
  export(id: string): string | undefined;
}

/** The options that set one score table apart, as JSON. Defaults are left out, so a new option splits no table. */
export function variantOf(mode: Mode, options: Options): string {
  const apart = Object.entries(mode.options)
    .filter(([name, option]) => options[name] !== option.default && (option.matters?.(options) ?? true))
    .map(([name]) => name).sort();
  return JSON.stringify(Object.fromEntries(apart.map((name) => [name, options[name]])));
}
