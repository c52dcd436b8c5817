/** A stage's goals and marks, in words and figures. */
import { isFeat, leftOf, type StageGoal } from "../../journey/goals.ts";
import { measured, starsFor } from "../../journey/judge.ts";
import type { JourneyStage } from "../../journey/stage.ts";
import type { Player } from "../../sim/state.ts";
import { stackHeight } from "../../sim/well.ts";
import { formatCount, formatTime } from "../../text/notation.ts";
import type { Say, Values } from "../../text/say.ts";
import type { Figure } from "../../view/figures.ts";
import type { StageBrief } from "../../view/journey/brief.ts";
import type { Caption } from "../../view/show.ts";
import type { StageRound } from "./stage_round.ts";

function valuesOf(say: Say, { id, game }: JourneyStage, { count, fruit }: StageGoal): Values {
  const lines = say(game.rules.size.depth > 1 ? "goal-layers" : "goal-rows", { count });
  return {
    count,
    shown: formatCount(say, count),
    fruit: say(fruit ? `goal-fruit.${fruit}` : "goal-fruit"),
    lines,
    name: say(`stage-${id}`),
  };
}

export function stageCaption(say: Say, { id }: JourneyStage): Caption {
  return { title: say(`stage-${id}`), blurb: say(`stage-${id}.lesson`) };
}

/** `form` is an attribute of the measure's message, with its dot. */
export function measureInWords(say: Say, { stars: { by } }: JourneyStage, count: number, form = ""): string {
  return say(`measure-${by}${form}`, { count, time: formatTime(say, count * 1000, 0) });
}

export function briefOf(say: Say, stage: JourneyStage): StageBrief {
  const { goals, pieces, stars } = stage;
  return {
    ...stageCaption(say, stage),
    goals: goals.map((goal) => say(`goal-${goal.kind}`, valuesOf(say, stage, goal))),
    marks: [
      pieces && stars.by === "pieces" ? measureInWords(say, stage, pieces, ".mark") : say("mark-finish"),
      ...[stars.two, stars.three].map((count) => measureInWords(say, stage, count, ".mark")),
    ],
    rival: stage.rival?.fruit,
  };
}

export function goalFigures(say: Say, { stage, judge, session: { timeline } }: StageRound): Figure[] {
  return stage.goals.map((goal) => {
    const { kind, count, fruit } = goal, left = leftOf(goal, timeline.match, timeline.seenBy(judge));
    return {
      label: say(`goal-${kind}.left`, valuesOf(say, stage, goal)),
      value: isFeat(kind) ? `${count - left} / ${count}` : formatCount(say, left),
      tile: kind === "stones" ? "#" : fruit,
    };
  });
}

/** What the player must keep an eye on, where a stage goes by height or has rising stones. */
function threatFigures(say: Say, { stars, stonesEvery }: JourneyStage, { well, pieces }: Player): Figure[] {
  const stack = { label: say("figure-stack"), value: String(stackHeight(well)) };
  const count = stonesEvery && String(stonesEvery - pieces % stonesEvery);
  const stones = count ? [{ label: say("figure-stones-in"), value: say("figure-stones-in.value", { count }) }] : [];
  return [...stars.by === "height" ? [stack] : [], ...stones];
}

/** The goals, the stars that are still to be had, and the pieces left. */
export function stageFigures(say: Say, round: StageRound): Figure[] {
  const { stage, judge, session: { timeline } } = round, { pieces, stars: marks } = stage;
  const measure = measured(stage, judge, timeline), stars = round.isOver() ? round.stars() : starsFor(marks, measure);
  const mark = stars === 3 ? marks.three : marks.two, placed = timeline.match.players[0].pieces;
  const spare = { pieces: mark - placed, seconds: mark - measure, height: mark }[marks.by];
  const label = stars > 1 && !round.isOver() ? measureInWords(say, stage, spare, ".spare") : say("figure-stars");
  return [
    ...goalFigures(say, round),
    { label, value: "", stars },
    ...threatFigures(say, stage, timeline.match.players[0]),
    ...pieces ? [{ label: say("figure-pieces-left"), value: String(pieces - placed) }] : [],
  ];
}
