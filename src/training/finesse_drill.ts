/** A finesse drill's targets, and the judge of one piece. */
import { type Keystroke, shortestKeys } from "../bots/driving/finesse.ts";
import { posesOf } from "../bots/driving/variants.ts";
import type { Judge } from "../match/judge.ts";
import type { Piece } from "../sim/piece.ts";
import { type Random, shuffled } from "../sim/random.ts";
import type { Rules } from "../sim/rules.ts";
import { createWell } from "../sim/well.ts";
import type { Drill } from "./drills.ts";
import { restingPlaces } from "./solve.ts";

/** Every place on an empty floor, each once, in a random order. */
export function dealTargets(rules: Rules, { shapes }: Drill, random: Random): Piece[] {
  const well = createWell(rules.size);
  return shuffled(random, shapes.flatMap((shape) => restingPlaces(well, rules.shapes[shape], rules.visibleHeight)));
}

/** From where the piece appears, less the hard drop. */
export function keysToTarget(rules: Rules, target: Piece): Keystroke[] {
  const well = createWell(rules.size);
  return shortestKeys(rules, well, rules.place(well, rules.shapes[target.shape], target.paint, 0)!, target)!;
}

export interface PieceTry {
  /** Counted as a game counts them for its faults. */
  readonly presses: number;
  readonly verdict?: "clean" | "elsewhere" | "wasteful" | "held";
}

export function judgeTarget(rules: Rules, target: Piece, fewest: number): Judge<PieceTry> {
  const isOnTarget = ({ shape, x, y, orientation }: Piece): boolean =>
    posesOf(rules.shapes[target.shape], target)
      .some((pose) => pose.shape === shape && pose.x === x && pose.y === y && pose.orientation === orientation);
  const judge: Judge<PieceTry> = {
    first: { presses: 0 },
    see(seen, event) {
      const { presses, verdict } = seen;
      if (verdict) return seen;
      if (event.kind === "press" && event.action !== "hard") return { presses: presses + 1 };
      if (event.kind === "hold") return { presses, verdict: "held" };
      if (event.kind !== "lock") return seen;
      return { presses, verdict: !isOnTarget(event.piece) ? "elsewhere" : presses > fewest ? "wasteful" : "clean" };
    },
    statusOn(timeline) {
      const { verdict } = timeline.seenBy(judge);
      return !verdict ? "open" : verdict === "clean" ? "solved" : "failed";
    },
  };
  return judge;
}
