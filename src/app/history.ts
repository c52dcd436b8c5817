/** Stored games, as the app sees them. No call throws: where storing fails, the store says so by itself. */
import { changedOptions, type Mode, type Options, type OptionValue } from "../modes/mode.ts";
import type { Game } from "../record/game.ts";
import type { Match } from "../sim/state.ts";
import type { Progress } from "../view/screens/score_table.ts";
import type { RivalTally } from "../view/screens/standings.ts";

export interface SoFar {
  readonly score: number;
  readonly lines: number;
}

/** What surrounds a game that its file does not say. */
export interface GameDetails {
  /** Rounds that each seat has won before this one. */
  readonly wins?: readonly number[];
  /** For each seat, a bot's strength or 0 for a person. */
  readonly bots?: readonly number[];
  /** The seats among those that an outside engine plays: whichever the player has named at the time. */
  readonly engines?: readonly number[];
  /** Pieces a second, where the bots do not go at the pace of their strengths. */
  readonly botSpeed?: number;
  /** Undo and hints are on offer. */
  readonly practice?: boolean;
  /** Where it began from a file or a replay and not from nothing, the moment at which it did. */
  readonly takenOverMs?: number;
  /** It was watched or exported before it was finished, or follows such a round or one that was taken over. */
  readonly studied?: boolean;
  /** The seed, where the player gave it. */
  readonly seed?: number;
  /** The seats that are played on a gamepad alone. */
  readonly gamepads?: readonly number[];
  /** The id of the stored game whose recording plays the second seat. */
  readonly ghost?: string;
  /** The day, counted from 1970, whose daily game this is. */
  readonly daily?: number;
  /** In a round played online, this player's seat. */
  readonly onlineSeat?: number;
  /** In a chapter of an endless game, what the earlier chapters came to. */
  readonly before?: SoFar;
  /** It is the position that the editor holds. Unless it is a puzzle, each try is dealt afresh after its queue. */
  readonly trial?: boolean;
  /** Its file among the player's own puzzles. */
  readonly own?: string;
}

/** How a finished game went against one other seat. */
export interface RivalResult {
  /** Such as "bot3", "bot3-paced" or "person". */
  readonly rival: string;
  readonly result: "win" | "loss" | "draw";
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
  /** Given when a finished game is saved, and read back only through `rivals`. */
  readonly against?: readonly RivalResult[];
}

/** A stretch of a variant's games: the newest, unless it says otherwise. */
export interface Page {
  /** The games next older than this one. */
  readonly before?: Entry;
  /** The games next newer than this one. */
  readonly after?: Entry;
  readonly limit: number;
}

export type { Progress, RivalTally };

/** Why something could not be stored. "newer" is a file that a newer version has taken over. */
export type Trouble = "full" | "readOnly" | "busy" | "newer" | "other";

export interface Saved {
  readonly game: Game;
  readonly details: GameDetails;
}

/** Sums over finished games. */
export interface Totals {
  readonly games: number;
  readonly ms: number;
  readonly lines: number;
}

export const TOP_COUNT = 10;
export const MOST_PROGRESS_POINTS = 120;

/** No call costs more as the stored games grow in number. */
export interface History {
  newId(): string;
  /**
   * Stores or updates a game. `replaces` is the unfinished game that it was continued from.
   * Of an unfinished game, the leading inputs that are the very objects saved last time are not written again.
   */
  save(entry: Omit<Entry, "savedAt">, saved: Saved, replaces?: string): void;
  /** Forgets a game, unless it is finished. */
  abandon(id: string): void;
  rename(id: string, name: string): void;
  /** Sets `studied` in its details, and leaves its date and place alone. */
  markStudied(id: string): void;
  load(id: string): Saved | undefined;
  /** The best ranked games, best first. */
  top(mode: Mode, variant: string): Entry[];
  /** Newest first, whichever the page. With none, the newest 100. */
  games(mode: Mode, variant: string, page?: Page): Entry[];
  progress(mode: Mode, variant: string): Progress;
  /** In order of name. */
  rivals(mode: Mode, variant: string): RivalTally[];
  /** The variants that have been played, the most recent first. */
  variants(mode: Mode): string[];
  lastUnfinished(mode?: Mode): Entry | undefined;
  /** Of every variant, ranked or not. */
  totals(mode: Mode): Totals;
  /** The named whole numbers, such as stars and counts, whose names begin with `prefix`: by full name, in its order. */
  achievements(prefix: string): Map<string, number>;
  /** Keeps the greater of `value` and what the name holds. */
  raise(name: string, value: number): void;
  /** A name that holds nothing counts as 0. */
  add(name: string, amount: number): void;
  /** Sets a name only if it holds nothing, and answers whether it did. Of two games that claim at once, one wins. */
  claim(name: string, value: number): boolean;
  solvedPuzzles(): string[];
  markSolved(puzzle: string): void;
  /** Writes the game file where the player can find it, and answers its path. */
  export(id: string): string | undefined;
  /** Why what was last saved is not on the disk, for as long as it is not. Cheap enough for every frame. */
  trouble(): Trouble | undefined;
  /** Tries again to store what is waiting, without waiting for a lock. */
  retry(): void;
}

/**
 * What sets one score table apart, as JSON. Options at their defaults are left out, so a new option splits no table.
 * A `seed` that the player gave can be learnt by heart, and so has a table of its own. So have the daily games.
 */
export function variantOf(mode: Mode, options: Options, seed?: number, daily?: true): string {
  const apart = changedOptions(mode, options).sort();
  return JSON.stringify({ ...Object.fromEntries(apart.map((name) => [name, options[name]])), seed, daily });
}

export function readVariant(variant: string): { options: Record<string, OptionValue>; seed?: number; daily?: true } {
  const { seed, daily, ...options } = JSON.parse(variant);
  return { options, ...seed === undefined ? {} : { seed }, ...daily && { daily } };
}
