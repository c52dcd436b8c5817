/** A worker's end of its link to the main thread. */
import type { Report, WorkerStart } from "./protocol.ts";

let port: MessagePort, wake: (() => void) | undefined;

function report(what: Report<unknown>): void {
  port.postMessage(what);
  wake?.();
}

function reportFault(error: unknown): void {
  report({ fault: error instanceof Error ? error.message : String(error) });
}

/** Loads the worker's own module. Faults go the way of messages, as Deno's own report of them would wake nobody. */
export async function runWorker(setup: WorkerStart): Promise<void> {
  port = setup.port;
  addEventListener("error", (event) => {
    event.preventDefault();
    reportFault(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportFault(event.reason);
  });
  if (setup.glfwPath) {
    const glfw = Deno.dlopen(setup.glfwPath, { glfwPostEmptyEvent: { parameters: [], result: "void" } });
    wake = glfw.symbols.glfwPostEmptyEvent;
  }
  await import(setup.url).catch(reportFault);
}

/** For a module that `Workers.start` has started. What was posted to it before this call is not lost. */
export function connect<ToWorker, FromWorker>(
  onMessage: (message: ToWorker) => void,
): { post(message: FromWorker): void } {
  port.onmessage = ({ data }) => onMessage(data);
  return { post: (message) => report({ message }) };
}
