import type { Mode, Options } from "../modes/mode.ts";
import { weightless } from "../modes/parts/no_gravity.ts";
import type { Input } from "../sim/actions.ts";
import type { Arrival } from "../sim/garbage.ts";
import type { Rules } from "../sim/rules.ts";
import type { PlayerSetup, Setup } from "../sim/start.ts";
import type { Puzzle } from "./puzzle.ts";

/** The newest version of the game file. Only online rounds need it, and every other game is written as format 1. */
export const FORMAT = 2;

export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  untilMs: 24 * 60 * 60 * 1000,
  nesting: 16,
  games: 10_000,
  queue: 100_000,
  name: 24,
  arrivalRows: 1000,
  entries: 10_000,
  title: 40,
  lesson: 110,
} as const;

/** How a recording says that it ended. */
export interface Result {
  readonly ms: number;
  readonly hash: string;
  readonly players: readonly { readonly score: number; readonly lines: number; readonly pieces: number }[];
}

/** What a round played online has beyond a local game. */
export interface OnlineRecord {
  /** One for each seat. */
  readonly names: readonly string[];
  /** All seats' garbage, in order of time. */
  readonly arrivals: readonly Arrival[];
}

/** All that decides a game: a checked game file. */
export interface Game extends Setup {
  readonly mode: Mode;
  readonly options: Options;
  readonly rules: Rules;
  /** Without it, a piece falls and locks only by the player's keys. */
  readonly gravity: boolean;
  /** In ms, in place of any that the mode has. Whoever lasts that long has won. */
  readonly timeLimit?: number;
  /** All seats' inputs, in order of time. */
  readonly inputs: readonly Input[];
  readonly until: number;
  readonly result?: Result;
  readonly puzzle?: Puzzle;
  readonly online?: OnlineRecord;
}

/** A game in which nothing has happened yet. */
export function newGame(mode: Mode, options: Options, seed: number, players: readonly PlayerSetup[] = []): Game {
  return { mode, options, rules: mode.rules(options), gravity: true, seed, players, inputs: [], until: 0 };
}

export function playedOnline(game: Game, online: OnlineRecord): Game {
  return { ...game, online, rules: { ...game.rules, apart: true } };
}

export function withTimeLimit(game: Game, timeLimit?: number): Game {
  return timeLimit ? { ...game, timeLimit, rules: { ...game.rules, timeLimitMs: timeLimit } } : game;
}

/** It holds from 0 ms, so any inputs that `game` already has will play out differently. */
export function withoutGravity(game: Game): Game {
  return { ...game, gravity: false, rules: weightless(game.mode.rules(game.options)) };
}
