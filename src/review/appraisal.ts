/** What a placement leads to. All worth is in one unit: about what it costs to cover one gap. */
import type { Placement } from "../bots/driving/route.ts";
import type { Dealt } from "../sim/piece.ts";

/** What is wrong with a board, in any style of play. */
export interface Harm {
  readonly gaps: number;
  /** Cells that must go before the gaps are open again. */
  readonly burden: number;
  readonly height: number;
  readonly shafts: number;
  readonly bumps: number;
  /** Steps of a laid chain that are neither fired nor still there. */
  readonly brokenChain: number;
}

/** What can be counted, to give as a reason. */
export interface Facts {
  readonly coveredCells: number;
  readonly rows: number;
  readonly fruit: number;
  /** The rows that a spin cleared, and those that a waiting slot for a T would. */
  readonly spinRows: number;
  readonly slotRows?: number;
  readonly firedSteps: number;
  readonly laidSteps: number;
}

export interface Appraisal extends Harm, Facts {
  /** What the move won and what the board promises. That is a matter of style, so missing it is never a mistake. */
  readonly gain: number;
  /** Where the piece after could go. Their gains include what this move won. */
  onward(next: Dealt): Appraisal[];
}

/** Judges placements on one board. */
export interface Appraiser {
  readonly before: Appraisal;
  /** Undefined for one deep down a shaft, or in the gap of garbage that was not there to be seen. */
  after(placement: Placement): Appraisal | undefined;
}

export const NO_FACTS: Facts = { coveredCells: 0, rows: 0, fruit: 0, spinRows: 0, firedSteps: 0, laidSteps: 0 };

export function harmOf({ gaps, burden, height, shafts, bumps, brokenChain }: Harm): number {
  return gaps + burden + height + shafts + bumps + brokenChain;
}

const FULL_WELL_HARM = 5;

/** Nothing in the lower half of a well, and then more and more. Half is for the highest column and half for them all. */
export function heightHarm(heights: ArrayLike<number>, room: number): number {
  const safe = Math.floor(room / 2);
  let most = 0, sum = 0;
  for (let i = 0; i < heights.length; i++) {
    const excess = Math.max(0, heights[i] - safe) / (room - safe);
    sum += excess * excess;
    most = Math.max(most, excess * excess);
  }
  return FULL_WELL_HARM * (most + sum / heights.length) / 2;
}
