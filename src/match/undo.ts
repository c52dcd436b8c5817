/** Undo and redo by the piece, for one player. They cut and restore inputs, so what is left is a true recording. */
import type { Input } from "../sim/actions.ts";
import { between } from "./inputs.ts";
import type { Tally } from "./statistics.ts";
import type { Observer, Timeline } from "./timeline.ts";

/** Each answers whether there was anywhere to go. */
export interface UndoStack {
  /** To when the last piece to lock appeared. */
  undo(): boolean;
  /** Only until another piece locks. */
  redo(): boolean;
}

interface Undone {
  readonly afterMs: number;
  readonly untilMs: number;
  readonly inputs: readonly Input[];
  /** How many had locked once this was undone. */
  readonly pieces: number;
}

export function createUndoStack(timeline: Timeline, tallies: Observer<readonly Tally[]>): UndoStack {
  let undone: Undone[] = [];
  const pieces = (): number => timeline.match.players[0].pieces;
  const dropIfPlayedOn = (): void => void (undone = undone.at(-1)?.pieces === pieces() ? undone : []);
  return {
    undo(): boolean {
      dropIfPlayedOn();
      let [{ lastPlaced: placed, dealtMs: untilMs = timeline.match.ms }] = timeline.seenBy(tallies);
      if (!placed) return false;
      // A piece that locked in the tick in which it appeared has no moment to go back to.
      while (placed && placed.dealtMs === placed.lockMs) placed = placed.before;
      const afterMs = placed?.dealtMs ?? -1, inputs = between(timeline.inputs, afterMs, untilMs);
      timeline.branch(afterMs);
      undone.push({ afterMs, untilMs, inputs, pieces: pieces() });
      return true;
    },
    redo(): boolean {
      dropIfPlayedOn();
      const last = undone.pop();
      if (!last) return false;
      timeline.branch(last.afterMs, last.inputs);
      timeline.play(last.untilMs);
      return true;
    },
  };
}
