/** An overhang may be the start of a T-spin. It is, if the pieces in view can finish the spin and leave all sound. */
import type { Dealt } from "../sim/piece.ts";
import type { Player } from "../sim/state.ts";
import type { Candidate } from "./compare.ts";
import { type Appraisal, harmOf } from "./appraisal.ts";

interface Line {
  readonly appraisal: Appraisal;
  readonly queue: readonly Dealt[];
  readonly hold: Dealt | null;
  readonly promise: number;
}

const BEAM_WIDTH = 10;
/** What draws the search toward a slot: that there is one, and each row that it would clear. */
const SLOT = { any: 0.3, row: 0.3 };
const LEAST_SPIN_ROWS = 2;

function promiseOf(appraisal: Appraisal): number {
  return (appraisal.slotRows === undefined ? 0 : SLOT.any + SLOT.row * appraisal.slotRows) - harmOf(appraisal);
}

function linesFrom({ appraisal, queue: [next, ...queue], hold }: Line): Line[] {
  const place = (piece: Dealt | null | undefined, hold: Dealt | null): Line[] =>
    piece ? appraisal.onward(piece).map((after) => ({ appraisal: after, queue, hold, promise: promiseOf(after) })) : [];
  return [...place(next, hold), ...hold?.shape === next?.shape ? [] : place(hold, next ?? null)];
}

function hasT({ queue, hold }: Pick<Line, "queue" | "hold">): boolean {
  return hold?.shape === "T" || queue.some(({ shape }) => shape === "T");
}

export function setsUpSpin(seen: Player, before: Appraisal, { plan, appraisal }: Candidate): boolean {
  const queue = seen.queue.slice(plan.hold && !seen.hold ? 1 : 0), hold = plan.hold ? seen.piece : seen.hold;
  const paysOff = (end: Appraisal, rows = 0): boolean => rows >= LEAST_SPIN_ROWS && end.gaps <= before.gaps;
  // A line that mends the gap first would be a spin in spite of the move, and not because of it.
  const keepsOverhang = ({ appraisal: end }: Line): boolean => end.slotRows !== undefined || end.gaps >= appraisal.gaps;
  for (let beam: Line[] = [{ appraisal, queue, hold, promise: 0 }]; beam.length > 0;) {
    const lines = beam.flatMap(linesFrom);
    if (lines.some(({ appraisal }) => paysOff(appraisal, appraisal.spinRows))) return true;
    const open = lines.filter((line) => hasT(line) && keepsOverhang(line));
    beam = open.sort((a, b) => b.promise - a.promise).slice(0, BEAM_WIDTH);
  }
  return false;
}
