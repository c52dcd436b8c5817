/** The main thread's end of its links to workers. The other end is in connect.ts. */
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { Report, WorkerStart } from "./protocol.ts";

export interface WorkerLink<ToWorker> {
  post(message: ToWorker): void;
  /** Stops the worker. Nothing more is heard from it, not even what it has already posted. */
  close(): void;
}

export interface Workers {
  /** If the module at `url` fails to load or leaves an error uncaught, its link is closed and `onFault` called once. */
  start<ToWorker, FromWorker>(
    url: URL,
    onMessage: (message: FromWorker) => void,
    onFault: (fault: Error) => void,
  ): WorkerLink<ToWorker>;
  /** Hands over what the workers have posted, and answers whether there was any. */
  deliver(): boolean;
}

/** So that a worker that never stops talking cannot keep the loop from its keys. */
const MOST_AT_ONCE = 64;

/**
 * A thread that waits in GLFW hears Deno's own events seconds late. So given the GLFW library file in use, workers end
 * the wait when they post, and are heard only in `deliver`. With none, they are heard as any other event is.
 */
export function createWorkers(glfwPath?: string): Workers {
  const listeners = new Map<MessagePort, (report: Report<never>) => void>();
  return {
    start<ToWorker>(
      url: URL,
      onMessage: (message: never) => void,
      onFault: (fault: Error) => void,
    ): WorkerLink<ToWorker> {
      const { port1: port, port2 } = new MessageChannel();
      const farPort = port2 as unknown as WorkerStart["port"]; // It arrives as a web port.
      const worker = new Worker(new URL("./entry.ts", import.meta.url), { type: "module" });

      function close(): void {
        if (!listeners.delete(port)) return;
        port.close();
        worker.terminate();
      }

      function hear(report: Report<never>): void {
        if (!listeners.has(port)) return;
        if ("message" in report) return onMessage(report.message);
        close();
        onFault(new Error(report.fault));
      }

      listeners.set(port, hear);
      if (!glfwPath) port.on("message", hear);
      // For what the worker cannot report itself, such as running out of memory.
      worker.onerror = (event) => {
        event.preventDefault();
        hear({ fault: event.message });
      };
      const setup: WorkerStart = { url: url.href, port: farPort, glfwPath };
      worker.postMessage(setup, [farPort]);
      return { post: (message) => void (listeners.has(port) && port.postMessage(message)), close };
    },
    deliver(): boolean {
      let heard = false;
      for (const [port, hear] of [...listeners]) {
        for (let count = 0; count < MOST_AT_ONCE && listeners.has(port); count++) {
          const received = receiveMessageOnPort(port);
          if (!received) break;
          heard = true;
          hear(received.message);
        }
      }
      return heard;
    },
  };
}
