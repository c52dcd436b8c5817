/** What a puzzle asks for, and whether a game has done it. */
import type { Input } from "../sim/actions.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Match } from "../sim/state.ts";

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
}

export type Verdict = "open" | "solved" | "failed";

export interface Judge {
  /** Takes every event of the game, from its start. */
  see(event: GameEvent): void;
  verdict(match: Match): Verdict;
}

export function judgePuzzle({ goal }: Puzzle): Judge {
  const done = { pieces: 0, lines: 0, chain: 0, tSpin: 0, empty: false };
  const isMet = (): boolean =>
    done.lines >= (goal.lines ?? 0) && done.chain >= (goal.chain ?? 0) && done.tSpin >= (goal.tSpin ?? 0) &&
    (done.empty || !goal.empty);
  return {
    see(event) {
      if (event.kind === "lock") done.pieces++;
      if (event.kind !== "clear" || event.marks.cells.length === 0 || done.pieces > goal.pieces) return;
      done.lines += event.marks.layers.length;
      done.chain = Math.max(done.chain, event.step);
      if (event.spin === "full") done.tSpin = Math.max(done.tSpin, event.marks.layers.length);
      done.empty ||= event.emptied;
    },
    verdict({ status, players: [player] }) {
      // A chain is left to play out, even once it has done enough.
      if (status === "playing" && player.clearing && done.pieces <= goal.pieces) return "open";
      if (isMet()) return "solved";
      return status !== "playing" || done.pieces >= goal.pieces ? "failed" : "open";
    },
  };
}
