import type { Observer, Timeline } from "./timeline.ts";

export type Judgement = "open" | "solved" | "failed";

/** Ends a game by a goal that its rules know nothing of. */
export interface Judge<Seen = unknown> extends Observer<Seen> {
  /** The judge must be one of the timeline's observers. */
  statusOn(timeline: Timeline): Judgement;
}
