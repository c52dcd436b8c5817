/** Holds the placement that was played against the others that were open. */
import type { Plan } from "../bots/bot.ts";
import type { Placement } from "../bots/driving/route.ts";
import type { Dealt, Piece } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { MOST_FOR_STYLE } from "./grades.ts";
import { type Appraisal, type Appraiser, harmOf } from "./appraisal.ts";
import { canDropTo, placementsFrom } from "./placements.ts";
import { dropsOn, stackBoardOf } from "./stack_board.ts";

export interface Candidate {
  readonly plan: Plan;
  readonly appraisal: Appraisal;
}

export interface Alternative extends Candidate {
  /** How much better it is than what was played. */
  readonly lead: number;
  /** How much of that is in a sounder board. */
  readonly harmSaved: number;
}

/** By the board alone, and with what is won too. */
interface Worth {
  readonly sound: number;
  readonly whole: number;
}

/** How many alternatives are followed up with the next piece: the best as a whole, and the soundest. */
const FOLLOWED = { flat: [5, 3], solid: [2, 1] };
/** How much of a placement's worth is what the next piece can make of it. */
const FORESIGHT = 0.5;

function worthNow(appraisal: Appraisal): Worth {
  return { sound: -harmOf(appraisal), whole: appraisal.gain - harmOf(appraisal) };
}

/** The pieces in view that could be placed next. */
function piecesAfter({ piece, queue, hold }: Player, held: boolean): Dealt[] {
  if (!held) return [...queue.slice(0, 1), ...hold ? [hold] : []];
  return [...queue.slice(hold ? 0 : 1, hold ? 1 : 2), piece!];
}

function worthAhead(seen: Player, { plan, appraisal }: Candidate): Worth {
  const now = worthNow(appraisal), onward = piecesAfter(seen, plan.hold).flatMap((next) => appraisal.onward(next));
  if (onward.length === 0) return now;
  const ahead = onward.map(worthNow);
  const blend = (part: keyof Worth): number =>
    (1 - FORESIGHT) * now[part] + FORESIGHT * ahead.reduce((most, worth) => Math.max(most, worth[part]), -Infinity);
  return { sound: blend("sound"), whole: blend("whole") };
}

/** The falling piece, and the one that the hold would bring if that was in view. */
function startsOf(rules: Rules, { well, piece, queue, hold, holdUsed }: Player): { from: Piece; hold: boolean }[] {
  const other = rules.actions.includes("hold") && !holdUsed ? hold ?? queue[0] : undefined;
  const from = other && rules.place(well, rules.shapes[other.shape], other.paint, 0);
  return [{ from: piece!, hold: false }, ...from && rules.mayStart(well, from) ? [{ from, hold: true }] : []];
}

function candidatesOf(rules: Rules, seen: Player, appraiser: Appraiser): Candidate[] {
  return startsOf(rules, seen).flatMap(({ from, hold }) => {
    const placements = rules.size.depth === 1
      ? placementsFrom(rules, seen, from)
      : dropsOn(rules, stackBoardOf(rules, seen.well), from).map((piece): Placement => ({ piece, spin: "none" }));
    return placements.flatMap((placement) => {
      const appraisal = appraiser.after(placement);
      return appraisal ? [{ plan: { ...placement, hold }, appraisal }] : [];
    });
  });
}

function bestBy(candidates: readonly Candidate[], part: keyof Worth, count: number): Candidate[] {
  return candidates.map((candidate) => ({ candidate, worth: worthNow(candidate.appraisal)[part] }))
    .sort((a, b) => b.worth - a.worth).slice(0, count).map(({ candidate }) => candidate);
}

/** How much more harm `played` leaves than `other`. Not mending an old gap is a chance missed, and no harm done. */
function harmDone(before: Appraisal, played: Appraisal, other: Appraisal): number {
  return harmOf(played) - harmOf(other) - Math.max(0, Math.min(before.gaps, played.gaps) - other.gaps);
}

/** The alternative that is furthest ahead of `played`, if any is. */
export function bestAlternative(
  rules: Rules,
  seen: Player,
  appraiser: Appraiser,
  played: Candidate,
): Alternative | undefined {
  const isFlat = rules.size.depth === 1, [whole, sound] = isFlat ? FOLLOWED.flat : FOLLOWED.solid;
  const candidates = candidatesOf(rules, seen, appraiser), own = worthAhead(seen, played);
  // Never using the hold is a style too.
  const isOwnStyle = ({ plan }: Candidate): boolean => !plan.hold || seen.hold !== null;
  const followed = new Set([
    ...bestBy(candidates, "whole", whole),
    ...bestBy(candidates.filter(isOwnStyle), "sound", sound),
  ]);
  const alternatives = [...followed].map((candidate) => {
    const worth = worthAhead(seen, candidate), harmSaved = isOwnStyle(candidate) ? worth.sound - own.sound : 0;
    // A mistake must show on the board at once, and must still be there after the next piece.
    const plainHarm = Math.min(harmSaved, harmDone(appraiser.before, played.appraisal, candidate.appraisal));
    return { ...candidate, harmSaved, lead: Math.min(worth.whole - own.whole, Math.max(plainHarm, MOST_FOR_STYLE)) };
  });
  return alternatives.filter(({ lead }) => lead > 0).sort((a, b) => b.lead - a.lead)
    .find(({ plan }) => isFlat || canDropTo(rules, seen.well, seen.piece!, plan.piece));
}
