import type { Mode, Options } from "../modes/mode.ts";
import type { Input } from "../sim/actions.ts";
import type { Rules } from "../sim/rules.ts";
import type { PlayerSetup, Setup } from "../sim/start.ts";

/** The newest version of the game file. */
export const FORMAT = 1;

export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  untilMs: 24 * 60 * 60 * 1000,
  games: 10_000,
  queue: 100_000,
} as const;

/** How a recording says that it ended. */
export interface Result {
  readonly ms: number;
  readonly hash: string;
  readonly players: readonly { readonly score: number; readonly lines: number; readonly pieces: number }[];
}

/** All that decides a game: a checked game file. */
export interface Game extends Setup {
  readonly mode: Mode;
  readonly options: Options;
  readonly rules: Rules;
  /** All seats' inputs, in order of time. */
  readonly inputs: readonly Input[];
  readonly until: number;
  readonly result?: Result;
}

/** A game in which nothing has happened yet. */
export function newGame(mode: Mode, options: Options, seed: number, players: readonly PlayerSetup[] = []): Game {
  return { mode, options, rules: mode.rules(options), seed, players, inputs: [], until: 0 };
}
