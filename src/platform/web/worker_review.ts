import type { StartReview } from "../../review/job.ts";

/** Each review has a thread of its own, so that no frame waits for it. */
export function workerReview(wake: () => void): StartReview {
  return (job, { graded, failed }) => {
    const worker = new Worker(new URL("./review_worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      graded(data);
      wake();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      failed(event.message ?? "its worker cannot be loaded");
      wake();
    };
    worker.postMessage(job);
    return () => worker.terminate();
  };
}
