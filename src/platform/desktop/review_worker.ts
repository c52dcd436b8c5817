/** The thread in which one seat's game is graded. */
import { type ReviewJob, runJob } from "../../review/job.ts";
import type { GradedMove } from "../../review/review.ts";
import { connect } from "./workers/connect.ts";

const game = connect<ReviewJob, GradedMove>((job) => runJob(job, game.post));
