/** Whether a game has reached its stage's goals, and with how many stars. */
import type { Judge, Judgement } from "../match/judge.ts";
import type { Timeline } from "../match/timeline.ts";
import type { Match } from "../sim/state.ts";
import { type Deeds, deedsAfter, leftOf, NO_DEEDS } from "./goals.ts";
import type { JourneyStage, StarMarks } from "./stage.ts";

export type StageJudge = Judge<Deeds>;

export function judgementOf({ goals, pieces = Infinity }: JourneyStage, match: Match, deeds: Deeds): Judgement {
  const [player] = match.players, goesOn = match.status === "playing";
  // A chain is left to play out, even once it has done enough.
  if (goesOn && player.clearing) return "open";
  // A piece that ends the game has not been survived.
  const counts = ({ kind }: JourneyStage["goals"][number]): boolean => kind !== "survive" || !player.outcome;
  if (player.pieces <= pieces && goals.every((goal) => counts(goal) && leftOf(goal, match, deeds) === 0)) {
    return "solved";
  }
  return goesOn && player.pieces < pieces ? "open" : "failed";
}

export function judgeStage(stage: JourneyStage): StageJudge {
  const judge: StageJudge = {
    first: NO_DEEDS,
    see: deedsAfter,
    statusOn: (timeline) => judgementOf(stage, timeline.match, timeline.seenBy(judge)),
  };
  return judge;
}

/** The least that the measure can end on, from where the game stands. */
export function measured(stage: JourneyStage, judge: StageJudge, timeline: Timeline): number {
  const { match } = timeline, [player] = match.players;
  if (stage.stars.by === "height") return timeline.seenBy(judge).height;
  if (stage.stars.by === "seconds") return Math.ceil(match.ms / 1000);
  return player.pieces + Number(!player.clearing && judge.statusOn(timeline) === "open");
}

export function starsFor({ two, three }: StarMarks, measure: number): number {
  return measure <= three ? 3 : measure <= two ? 2 : 1;
}

/** None until it is solved. */
export function starsEarned(stage: JourneyStage, judge: StageJudge, timeline: Timeline): number {
  return judge.statusOn(timeline) === "solved" ? starsFor(stage.stars, measured(stage, judge, timeline)) : 0;
}
