/** A review as work for another thread. All that passes between the two is plain data. */
import { readGame } from "../record/read.ts";
import { type GradedMove, reviewSeat } from "./review.ts";

export interface ReviewJob {
  /** The text of a game file. */
  readonly file: string;
  readonly seat: number;
}

export interface ReviewListener {
  /** Each in turn. */
  graded(move: GradedMove): void;
  /** No more will come. */
  failed(cause: string): void;
}

/** Answers the way to stop it and free its thread. */
export type StartReview = (job: ReviewJob, listener: ReviewListener) => () => void;

export function runJob({ file, seat }: ReviewJob, graded: (move: GradedMove) => void): void {
  for (const move of reviewSeat(readGame(JSON.parse(file)), seat)) graded(move);
}
