/** The thread that holds all of the game's sockets. */
import { connect } from "../workers/connect.ts";
import { type Running, startJob } from "./jobs.ts";
import { isLast, type Job, type JobOrder, type JobReport } from "./protocol.ts";

const jobs = new Map<number, Promise<Running>>();
/** Settles once every job that has been told to stop has done so. */
let stopped: Promise<unknown> = Promise.resolve();

function stop(id: number, reason: string): void {
  stopped = Promise.all([stopped, jobs.get(id)?.then((job) => job.stop?.(reason))]).then(() => {});
  jobs.delete(id);
}

function start(id: number, job: Job): Promise<Running> {
  return startJob(job, (news) => {
    game.post({ id, news });
    if (isLast(job, news)) queueMicrotask(() => stop(id, news.kind));
  });
}

async function close(done: Int32Array<SharedArrayBuffer>): Promise<void> {
  for (const id of [...jobs.keys()]) stop(id, "left");
  await stopped;
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}

const game = connect<JobOrder, JobReport>((order) => {
  if (order.kind === "start") jobs.set(order.id, start(order.id, order.job));
  else if (order.kind === "send") jobs.get(order.id)?.then((job) => job.send?.(order.text));
  else if (order.kind === "stop") stop(order.id, order.reason);
  else close(order.done);
});
