import type { ReviewJob, StartReview } from "../../review/job.ts";
import type { GradedMove } from "../../review/review.ts";
import type { Workers } from "./workers/workers.ts";

/** Each review has a thread of its own, so that no frame waits for it. */
export function threadedReview(workers: Workers): StartReview {
  return (job, { graded, failed }) => {
    const url = new URL("./review_worker.ts", import.meta.url);
    const link = workers.start<ReviewJob, GradedMove>(url, graded, ({ message }) => failed(message));
    link.post(job);
    return link.close;
  };
}
