/** What a puzzle asks for. */
import type { Input } from "../sim/actions.ts";
import type { Handling } from "../sim/handling.ts";

/** All that is given must be done within `pieces` pieces, though not by the same one. */
export interface PuzzleGoal {
  readonly pieces: number;
  /** Rows or layers, in all. */
  readonly lines?: number;
  /** Steps of one chain. */
  readonly chain?: number;
  /** Rows of one T-spin. A mini does not count. */
  readonly tSpin?: number;
  /** Whether a clear must leave the board empty. */
  readonly empty?: boolean;
}

export interface Puzzle {
  readonly title: string;
  /** States the goal and teaches the idea. */
  readonly lesson: string;
  readonly goal: PuzzleGoal;
  readonly solution: readonly Input[];
  /** What the solution was played with, where that is not the default. */
  readonly handling?: Handling;
}
