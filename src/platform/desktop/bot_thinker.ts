/** Lets bots think in a worker, so that no frame waits for them. */
import type { Plan, Question, Thinker, Thought } from "../../bots/question.ts";

export interface WorkerThinker {
  readonly think: Thinker;
  /** Stops the worker and drops what it was asked. A later question starts another. */
  close(): void;
}

export function workerThinker(onAnswer?: () => void): WorkerThinker {
  let worker: Worker | undefined;
  let awaited: Thought[] = [];

  function start(): Worker {
    const started = new Worker(new URL("./bot_worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<Plan>): void => {
      if (worker !== started) return;
      awaited.shift()!.plan = data;
      onAnswer?.();
    };
    return started;
  }

  return {
    think(question: Question): Thought {
      const thought: Thought = {};
      awaited.push(thought);
      (worker ??= start()).postMessage(question);
      return thought;
    },
    close(): void {
      worker?.terminate();
      worker = undefined;
      awaited = [];
    },
  };
}
