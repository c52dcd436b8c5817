/** What the game can ask of the network. Hosting and browsing load their libraries only when they are wanted. */
import type { GameChoice } from "../../../net/lobby.ts";
import { askServer, Failed } from "../../network/ask_server.ts";
import { dial } from "../../network/dial.ts";
import { secretsFor } from "../store/identity.ts";
import { FAILURES, type Job, type JobNews } from "./protocol.ts";

export interface Running {
  send?(text: string): void;
  /** Resolves once its last words have been sent. */
  stop?(reason: string): Promise<void> | void;
}

type Tell = (news: JobNews) => void;

function startWire(url: string, tell: Tell): Running {
  const closed = Promise.withResolvers<void>();
  const wire = dial(url, {
    opened: () => tell({ kind: "opened" }),
    received: (text) => tell({ kind: "received", text }),
    closed(): void {
      closed.resolve();
      tell({ kind: "closed" });
    },
  });
  return { send: wire.send, stop: (reason) => (wire.close(reason), closed.promise) };
}

async function startHosting(choice: GameChoice, answer: (answer: unknown) => void): Promise<Running> {
  const { link, stop } = await (await import("./hosting.ts")).host(choice);
  answer(link);
  return { stop };
}

/** Never rejects: a failure is told. */
export async function startJob(job: Job, tell: Tell): Promise<Running> {
  const answer = (answer: unknown): void => tell({ kind: "answered", answer });

  function fail(fault: Error): void {
    const { id, message: cause } = fault instanceof Failed ? fault : new Failed(FAILURES[job.kind], fault.message);
    tell({ kind: "failed", failure: { id, cause } });
  }

  try {
    if (job.kind === "dial") return startWire(job.url, tell);
    if (job.kind === "host") return await startHosting(job.choice, answer);
    if (job.kind === "browse") return { stop: (await import("../../network/browse.ts")).browse(answer, fail) };
    askServer(job.address, job.request, secretsFor(job.identity, job.address)).then(answer, fail);
  } catch (fault) {
    fail(fault as Error);
  }
  return {};
}
