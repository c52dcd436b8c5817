/** Lets bots think in a worker, so that no frame waits for them. */
import type { Plan, Question, Thinker, Thought } from "../../bots/question.ts";
import type { Link, Workers } from "./workers/workers.ts";

export interface WorkerThinker {
  readonly think: Thinker;
  /** Stops the worker and drops what it was asked. A later question starts another. */
  close(): void;
}

export function workerThinker(workers: Workers, onAnswer?: () => void): WorkerThinker {
  let worker: Link<Question> | undefined;
  let awaited: Thought[] = [];

  function start(): Link<Question> {
    return workers.start<Question, Plan | undefined>(new URL("./bot_worker.ts", import.meta.url), (plan) => {
      awaited.shift()!.plan = plan;
      onAnswer?.();
    }, (fault) => {
      throw fault;
    });
  }

  return {
    think(question: Question): Thought {
      const thought: Thought = {};
      awaited.push(thought);
      (worker ??= start()).post(question);
      return thought;
    },
    close(): void {
      worker?.close();
      worker = undefined;
      awaited = [];
    },
  };
}
