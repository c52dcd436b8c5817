import type { JourneyStage } from "../../../journey/stage.ts";

/** After a card that says what it asks; at once; or at once and with the coach's help. */
export type StageStart = "briefed" | "again" | "guided";

/** The ways on from a stage, which the map provides. */
export interface StageRoutes {
  play(stage: JourneyStage, start: StageStart): void;
  /** With that stage chosen. */
  toMap(stage: JourneyStage): void;
}
