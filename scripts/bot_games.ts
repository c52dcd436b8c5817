/** What tuning and measuring share. */
import type { Options } from "../src/modes/mode.ts";
import { chooseMode, chooseOptions } from "../src/record/choice.ts";
import { type Game, newGame } from "../src/record/game.ts";

/** Tuning uses seeds from here up, and measuring those below. */
export const FIRST_TUNING_SEED = 1_000_000;

export function gameOf(id: string, options: Options, seed: number): Game {
  const mode = chooseMode(id);
  return newGame(mode, chooseOptions(mode, options), seed);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
