/** The ways in which a terminal or the system asks the game to end. */
import type { Workers } from "./workers/workers.ts";

export const ENDING_SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM", "SIGHUP"];

/** Answers a function that stops listening. */
export function onEndingSignal(workers: Workers, end: () => void): () => void {
  for (const signal of ENDING_SIGNALS) Deno.addSignalListener(signal, end);
  const worker = Deno.build.os === "windows"
    ? workers.start(new URL("./console_worker.ts", import.meta.url), end, () => {})
    : undefined;
  return () => {
    worker?.close();
    for (const signal of ENDING_SIGNALS) Deno.removeSignalListener(signal, end);
  };
}
