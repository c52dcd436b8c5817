/** The thread in which one seat's game is graded. */
import { type ReviewJob, runJob } from "../../review/job.ts";

onmessage = ({ data }: MessageEvent<ReviewJob>) => runJob(data, (move) => postMessage(move));
