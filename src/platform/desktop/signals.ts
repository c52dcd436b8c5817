/** The ways in which a terminal or the system asks the game to end. */
import type { Workers } from "./workers/workers.ts";

export const ENDING_SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM", "SIGHUP"];

/** Answers a function that stops listening. */
export function onEndingSignal(workers: Workers, end: () => void): () => void {
  // This thread hears a signal late, but it does hear one that comes before the worker is up, or after it has failed.
  for (const signal of ENDING_SIGNALS) Deno.addSignalListener(signal, end);
  const worker = workers.start<readonly Deno.Signal[], "end">(
    new URL("./signal_worker.ts", import.meta.url),
    end,
    () => {},
  );
  worker.post(ENDING_SIGNALS);
  return () => {
    worker.close();
    for (const signal of ENDING_SIGNALS) Deno.removeSignalListener(signal, end);
  };
}
