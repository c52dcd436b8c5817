/** Grades one seat's placements, one after another. docs/review.md says how. */
import type { Plan } from "../bots/bot.ts";
import type { Game } from "../record/game.ts";
import { layerSize } from "../sim/well.ts";
import type { OpenerLayout } from "../training/layout.ts";
import { openersAfter } from "./book.ts";
import { bestAlternative, type Candidate } from "./compare.ts";
import { type Decision, decisionsOf } from "./decisions.ts";
import { gradeOf, LEAST_LOSS, type MoveGrade, standingOf } from "./grades.ts";
import { heapAppraiser } from "./heaps.ts";
import { type Appraiser, harmOf } from "./appraisal.ts";
import { type Reason, reasonFor } from "./reasons.ts";
import { secondOpinions } from "./second_opinion.ts";
import { setsUpSpin } from "./set_ups.ts";
import { stackAppraiser } from "./stacks.ts";

/** Plain data, so that it can come from another thread. */
export interface GradedMove {
  readonly appearedMs: number;
  readonly lockMs: number;
  readonly played: Plan;
  readonly grade: MoveGrade;
  readonly loss: number;
  /** How the position stood after it, from 0 to 100. */
  readonly standing: number;
  /** For an inaccuracy or worse. */
  readonly better?: { readonly plan: Plan; readonly reason: Reason };
}

type Finding = Pick<GradedMove, "loss" | "better">;

const NO_LOSS: Finding = { loss: 0 };

export function* reviewSeat(game: Game, seat: number): Generator<GradedMove> {
  const { rules } = game, lossByBots = secondOpinions(game);
  let openers: OpenerLayout[] = [];

  function examine(decision: Decision, appraiser: Appraiser, played: Candidate): Finding {
    const { seen } = decision, { before } = appraiser, better = bestAlternative(rules, seen, appraiser, played);
    if (!better || better.lead < LEAST_LOSS.good) return NO_LOSS;
    const vouched = lossByBots(decision);
    if (vouched !== undefined) return { loss: vouched };
    if (better.lead < LEAST_LOSS.inaccuracy) return { loss: better.lead };
    if (rules.turning && setsUpSpin(seen, before, played)) return { loss: LEAST_LOSS.good };
    return { loss: better.lead, better: { plan: better.plan, reason: reasonFor(rules, before, played, better) } };
  }

  for (const decision of decisionsOf(game, seat)) {
    const { seen, played, lockMs, wins } = decision;
    const appraiser = (rules.loose ? heapAppraiser : stackAppraiser)(rules, seen), appraisal = appraiser.after(played);
    openers = openersAfter(rules, openers, seen.well, played);
    const isBeyondDoubt = wins || openers.length > 0;
    const finding = appraisal && !isBeyondDoubt ? examine(decision, appraiser, { plan: played, appraisal }) : NO_LOSS;
    const standing = standingOf(harmOf(appraisal ?? appraiser.before), layerSize(rules.size));
    yield { appearedMs: seen.appearedMs, lockMs, played, grade: gradeOf(finding.loss), standing, ...finding };
  }
}
