/**
 * Runs `serve` in a thread, as that is the one way to give it a heap unlike the game's. With V8's usual young heap, what
 * a busy server keeps for half a second counts as old, and a full collection holds up every room each ten seconds.
 */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Arguments } from "./arguments.ts";

/** A quiet server uses little of it. */
const YOUNG_HEAP_MIB = 384;

export async function main({ operands, flags, dataDir }: Arguments): Promise<void> {
  const thread = new Worker(new URL("./serve_thread.ts", import.meta.url), {
    workerData: { operands, flags, dataDir } satisfies Arguments,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MIB },
  });
  [Deno.exitCode] = await once(thread, "message");
}
