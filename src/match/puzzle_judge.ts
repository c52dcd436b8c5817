/** Whether a game has done what its puzzle asks. */
import type { PuzzleGoal } from "../record/puzzle.ts";
import type { Match } from "../sim/state.ts";
import type { Judge, Judgement } from "./judge.ts";

type Done = Required<PuzzleGoal>;

function statusOf(goal: PuzzleGoal, done: Done, { status, players: [player] }: Match): Judgement {
  // A chain is left to play out, even once it has done enough.
  if (status === "playing" && player.clearing && done.pieces <= goal.pieces) return "open";
  const met = done.lines >= (goal.lines ?? 0) && done.chain >= (goal.chain ?? 0) && done.tSpin >= (goal.tSpin ?? 0);
  if (met && (done.empty || !goal.empty)) return "solved";
  return status !== "playing" || done.pieces >= goal.pieces ? "failed" : "open";
}

export function judgePuzzle(goal: PuzzleGoal): Judge<Done> {
  const judge: Judge<Done> = {
    first: { pieces: 0, lines: 0, chain: 0, tSpin: 0, empty: false },
    see(done, event): Done {
      if (event.kind === "lock") return { ...done, pieces: done.pieces + 1 };
      if (event.kind !== "clear" || event.marks.cells.length === 0 || done.pieces > goal.pieces) return done;
      const rows = event.marks.layers.length;
      return {
        pieces: done.pieces,
        lines: done.lines + rows,
        chain: Math.max(done.chain, event.step),
        tSpin: Math.max(done.tSpin, event.spin === "full" ? rows : 0),
        empty: done.empty || event.emptied,
      };
    },
    statusOn: (timeline) => statusOf(goal, timeline.seenBy(judge), timeline.match),
  };
  return judge;
}
