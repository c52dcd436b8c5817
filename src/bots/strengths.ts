/** What sets one strength apart from the next: pace, foresight and slips. */
import { below, type Random, roll } from "../sim/random.ts";
import type { Effort } from "./bot.ts";

export interface Strength extends Omit<Effort, "overlooked"> {
  /** From a piece appearing to the first press, where the fall allows that long. */
  readonly reactionMs: number;
  /** From one press to the next. */
  readonly pressMs: number;
  /** The share of pieces for which it misses the best placements. */
  readonly slips: number;
  /** Pieces a second, in place of the two waits. */
  readonly speed?: number;
}

/** Strengths 1 to 5. */
export const STRENGTHS: readonly Strength[] = [
  { reactionMs: 1400, pressMs: 300, slips: 0.25, previews: 0, breadth: 1 },
  { reactionMs: 700, pressMs: 170, slips: 0.1, previews: 0, breadth: 1 },
  { reactionMs: 400, pressMs: 90, slips: 0.03, previews: 1, breadth: 2 },
  { reactionMs: 220, pressMs: 45, slips: 0, previews: 3, breadth: 3 },
  { reactionMs: 100, pressMs: 16, slips: 0, previews: 5, breadth: 5 },
];

export const STRONGEST = STRENGTHS.length;

export const SPEED_RANGE = { min: 0.3, max: 10 } as const;
/** Those that the menus offer. 0 leaves each bot the pace of its strength. */
export const BOT_SPEEDS: readonly number[] = [
  0,
  0.3,
  0.4,
  0.5,
  0.6,
  0.7,
  0.8,
  0.9,
  1,
  1.2,
  1.4,
  1.6,
  1.8,
  2,
  2.25,
  2.5,
  2.75,
  3,
  3.5,
  4,
  5,
  6,
  7,
  8,
  10,
];

const MOST_OVERLOOKED = 3;

export function effortFor({ previews, breadth, slips }: Strength, random: Random): Effort {
  return { previews, breadth, overlooked: roll(random) < slips ? 1 + below(random, MOST_OVERLOOKED) : 0 };
}
