/** One stage of the Journey: a game, what it asks for, and what earns its stars. */
import type { Strength } from "../bots/strengths.ts";
import type { Game } from "../record/game.ts";
import type { Input } from "../sim/actions.ts";
import type { StageGoal } from "./goals.ts";

/** What stars go by. Each only grows during a game, and less is better. */
export const MEASURES = ["pieces", "seconds", "height"] as const;
export type StarMeasure = typeof MEASURES[number];

/** Reaching the goals earns one star. These are the most that the measure may then be for two, and for three. */
export interface StarMarks {
  readonly by: StarMeasure;
  readonly two: number;
  readonly three: number;
}

export interface StageRival {
  /** The letter of the fruit that it is. Its name and its words are in the catalogue, under the stage's. */
  readonly fruit: string;
  readonly strength: number;
  /** How it differs from a plain bot of that strength. */
  readonly manner: Partial<Strength>;
}

export interface JourneyStage {
  /** Progress is stored under it, and its words are in the catalogue under `stage-ID`. */
  readonly id: string;
  /** With nothing played. Its rules may be the stage's own, which no game file can hold. */
  readonly game: Game;
  /** All must be reached. */
  readonly goals: readonly StageGoal[];
  /** How many pieces may lock. */
  readonly pieces?: number;
  /** After how many pieces each row of stones comes. */
  readonly stonesEvery?: number;
  readonly stars: StarMarks;
  readonly rival?: StageRival;
  /** For how many pieces the coach shows the way. */
  readonly coached: number;
  /** Every seat's inputs in a game that earns three stars. */
  readonly solution: readonly Input[];
}

/** Longer than any solution's last chain takes to play out. */
const SOLUTION_TAIL_MS = 6000;

export function solutionOf({ game, solution }: JourneyStage): Game {
  return { ...game, inputs: solution, until: (solution.at(-1)?.ms ?? 0) + SOLUTION_TAIL_MS };
}
