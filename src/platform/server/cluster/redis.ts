/** A node's line to Redis, and the lease that says that the node is alive. */
import { randomUUID } from "node:crypto";
import { createClient } from "@redis/client";
import type { Log } from "../log.ts";
import { Away } from "../refused.ts";
import { type ScriptName, SCRIPTS } from "./scripts.ts";

export interface Redis {
  /** This run of this node. */
  readonly node: string;
  /** Throws `Away`, at once if Redis is known to be away. */
  run<Answer>(script: ScriptName, ...args: (string | number)[]): Promise<Answer>;
  isAway(): boolean;
  /** Whether Redis has been there long enough for every living node to have told it of its rooms. */
  isSettled(): boolean;
  /** Whether this node was frozen for longer than its lease, and has hardly had time since to dial again. */
  hasJustWoken(): boolean;
  /** `listener` is called whenever Redis may have missed or lost what this node wrote, and is there again. */
  onReturn(listener: () => void): void;
  close(): void;
}

const BEAT_MS = 400;
const LEASE_MS = 2000;
/** Counted in beats and not in time, so that a node that was itself frozen does not blame Redis. */
const MOST_SILENT_BEATS = 4;
const SETTLING_MS = 2 * LEASE_MS;

interface Call {
  readonly client: ReturnType<typeof newClient>;
  readonly hashes: Map<ScriptName, string>;
}

// deno-lint-ignore explicit-function-return-type -- the library's name for it takes five parameters
function newClient(url: string) {
  // Its own redialling would not load the scripts again. A fault is seen where it fails a command.
  return createClient({ url, socket: { reconnectStrategy: false }, disableOfflineQueue: true }).on("error", () => {});
}

/** Rejects if the first try fails, as the URL is then most likely wrong. */
export async function openRedis(url: string, log: Log): Promise<Redis> {
  const node = randomUUID(), listeners: (() => void)[] = [];
  let call: Call | undefined, isUp = false, isBeating = false, silentBeats = 0, settledMs = 0;
  let beatMs = performance.now(), wokeMs = -Infinity;

  function hangUp(failed: Call, cause: unknown): Away {
    const away = new Away("cluster", cause);
    // A server that does not know a command repeats its arguments, and those of the first include the password.
    away.message = away.message.replace(/, with args beginning.*/s, "");
    if (failed !== call) return away;
    if (isUp) log("clusterAway", { cause: away.message });
    [call, isUp, settledMs] = [undefined, false, Infinity];
    if (failed.client.isOpen) failed.client.destroy();
    return away;
  }

  function runOn<Answer>(on: Call, script: ScriptName, args: (string | number)[]): Promise<Answer> {
    return on.client.sendCommand<Answer>(["EVALSHA", on.hashes.get(script)!, "0", ...args.map(String)])
      .then((answer) => (silentBeats = 0, answer), (error) => Promise.reject(hangUp(on, error)));
  }

  async function dial(): Promise<Call> {
    const dialled = call = { client: newClient(url), hashes: new Map() };
    try {
      await dialled.client.connect();
      await Promise.all(
        SCRIPTS.map(async ([name, text]) => dialled.hashes.set(name, await dialled.client.scriptLoad(text))),
      );
      return dialled;
    } catch (error) {
      throw hangUp(dialled, error);
    }
  }

  async function renew(): Promise<void> {
    [isBeating, silentBeats] = [true, 0];
    try {
      const on = call ?? await dial(), wasRunning = await runOn(on, "renewLease", [node, LEASE_MS]);
      if (on !== call || (isUp && wasRunning)) return;
      if (settledMs === Infinity) log("clusterBack");
      [isUp, settledMs] = [true, settledMs && performance.now() + SETTLING_MS];
      for (const listener of listeners) listener();
    } finally {
      isBeating = false;
    }
  }

  const hasMissedBeats = (): boolean => performance.now() - beatMs > LEASE_MS;

  const beats = setInterval(() => {
    if (hasMissedBeats()) wokeMs = performance.now();
    beatMs = performance.now();
    if (!isBeating) renew().catch(() => {});
    else if (call && ++silentBeats >= MOST_SILENT_BEATS) hangUp(call, "it does not answer");
  }, BEAT_MS);

  function close(): void {
    clearInterval(beats);
    isUp = false;
    if (call) hangUp(call, "closed");
  }

  await renew().catch((error) => (close(), Promise.reject(error)));
  return {
    node,
    run: (script, ...args) => isUp ? runOn(call!, script, args) : Promise.reject(new Away("cluster", "it is away")),
    isAway: () => !isUp,
    isSettled: () => performance.now() >= settledMs,
    hasJustWoken: () => hasMissedBeats() || performance.now() - wokeMs < SETTLING_MS,
    onReturn: (listener) => void listeners.push(listener),
    close,
  };
}
