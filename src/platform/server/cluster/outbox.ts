/** Finished rounds wait in Redis until the database has them. Any node will store one that its own node has not. */
import type { Keeper } from "../store/keeper.ts";
import type { RoundRecord } from "../store/rounds.ts";
import type { Redis } from "./redis.ts";

export interface Outbox {
  /** Answers whether the database now has it. It never rejects. */
  deliver(record: RoundRecord): Promise<boolean>;
  find(id: string): Promise<RoundRecord | undefined>;
  close(): void;
}

const SWEEP_MS = 2000;
const SWEPT_AT_ONCE = 200;

export function openOutbox(redis: Redis, keeper: Keeper): Outbox {
  let isSweeping = false;

  async function deliver(record: RoundRecord): Promise<boolean> {
    const isStored = await keeper.keep(record);
    // If this fails, a sweep finds the round again, and storing it changes nothing.
    if (isStored) await redis.run("dropResult", record.id).catch(() => {});
    return isStored;
  }

  async function find(id: string): Promise<RoundRecord | undefined> {
    const text = await redis.run<string>("findResult", id);
    return text ? JSON.parse(text) : undefined;
  }

  async function sweep(): Promise<void> {
    for (const id of await redis.run<string[]>("someResults", SWEPT_AT_ONCE)) {
      const record = await find(id);
      if (record && !await deliver(record)) return;
    }
  }

  const sweeps = setInterval(() => {
    if (isSweeping || keeper.isBehind()) return;
    isSweeping = true;
    sweep().catch(() => {}).finally(() => isSweeping = false);
  }, SWEEP_MS);

  return { deliver, find, close: () => clearInterval(sweeps) };
}
