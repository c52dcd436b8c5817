/** The game's end of online play. All sockets are in a worker, which starts at the first call. */
import type { Asker, Online, Stop } from "../../../net/online.ts";
import type { Wire } from "../../../net/wire.ts";
import type { WorkerLink, Workers } from "../workers/workers.ts";
import { FAILURES, isLast, type Job, type JobNews, type JobOrder, type JobReport } from "./protocol.ts";

/** How long quitting may wait for goodbyes to be sent. */
const CLOSE_MS = 500;

/** `identity` is the path of the player's key, which only that worker reads. */
export function openOnline(workers: Workers, identity: string): Online {
  const jobs = new Map<number, { readonly job: Job; hear(news: JobNews): void }>();
  let thread: WorkerLink<JobOrder> | undefined, lastId = 0;

  function deliver({ id, news }: JobReport): void {
    const waiting = jobs.get(id);
    if (waiting && isLast(waiting.job, news)) jobs.delete(id);
    waiting?.hear(news);
  }

  function failAll({ message: cause }: Error): void {
    thread = undefined;
    for (const [id, { job }] of [...jobs]) {
      deliver({ id, news: { kind: "failed", failure: { id: FAILURES[job.kind], cause } } });
    }
  }

  function start(job: Job, hear: (news: JobNews) => void): Wire {
    const id = ++lastId;
    thread ??= workers.start(new URL("./worker.ts", import.meta.url), deliver, failAll);
    jobs.set(id, { job, hear });
    thread.post({ kind: "start", id, job });
    return {
      send: (text) => thread?.post({ kind: "send", id, text }),
      close: (reason) => void (jobs.delete(id) && thread?.post({ kind: "stop", id, reason })),
    };
  }

  function ask<Answer>(job: Job, asker: Asker<Answer>): Stop {
    const { close } = start(job, (news) => {
      if (news.kind === "answered") asker.answered(news.answer as Answer);
      else if (news.kind === "failed") asker.failed(news.failure);
    });
    return () => close("stopped");
  }

  return {
    dial: (url, listener) =>
      start({ kind: "dial", url }, (news) => {
        if (news.kind === "opened") listener.opened();
        else if (news.kind === "received") listener.received(news.text);
        else listener.closed();
      }),
    ask: (address, request, asker) => ask({ kind: "ask", address, request, identity }, asker),
    host: (choice, asker) => ask({ kind: "host", choice }, asker),
    browse: (asker) => ask({ kind: "browse" }, asker),
    close(): void {
      if (!thread) return;
      const done = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
      thread.post({ kind: "close", done });
      Atomics.wait(done, 0, 0, CLOSE_MS);
      thread.close();
      thread = undefined;
      jobs.clear();
    },
  };
}
