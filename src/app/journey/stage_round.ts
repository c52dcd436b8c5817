/** A stage being played, before anything is plugged into it. */
import { judgeStage, type StageJudge, starsEarned } from "../../journey/judge.ts";
import type { JourneyStage } from "../../journey/stage.ts";
import { createLocalRound, type LocalRound } from "../rounds/local_round.ts";
import { startSession } from "../rounds/session.ts";
import { positionSetup } from "../rounds/setup.ts";
import type { Shell } from "../screen.ts";

export interface StageRound extends LocalRound {
  readonly stage: JourneyStage;
  readonly judge: StageJudge;
  /** 0 unless it is solved. */
  stars(): number;
}

export function createStageRound({ say, settings }: Shell, stage: JourneyStage): StageRound {
  const { id, rival } = stage, judge = judgeStage(stage), details = { bots: rival && [0, rival.strength] };
  const { game } = positionSetup(stage.game, settings, details), session = startSession(game, judge);
  const round = createLocalRound(say, { setup: { game, details }, session });
  return {
    ...round,
    seats: round.seats.map((seat) => seat.person ? seat : { ...seat, name: say(`stage-${id}`), manner: rival?.manner }),
    stage,
    judge,
    stars: () => starsEarned(stage, judge, session.timeline),
  };
}
