/** Gets finished rounds into the database. One that cannot be written, as on a full disk, waits and is tried again. */
import { createAlarm } from "../../network/alarm.ts";
import type { Log } from "../log.ts";
import { fileOf, type RoundRecord, storeRound } from "./rounds.ts";
import type { ServerDatabase } from "./sql.ts";

export interface Keeper {
  /** Answers whether the first try worked. It never rejects. */
  keep(record: RoundRecord): Promise<boolean>;
  fileOf(id: string): Promise<string | undefined>;
  /** Whether any round has failed to be written, and still waits. */
  isBehind(): boolean;
  /** Tries a last time, and answers with how many still wait. */
  close(): Promise<number>;
}

const RETRY_MS = 1000;

export function createKeeper(database: ServerDatabase, log: Log): Keeper {
  const trying = new Map<string, { readonly record: RoundRecord; readonly done: Promise<boolean> }>();
  const waiting = new Map<string, RoundRecord>(), retry = createAlarm(writeWaiting);

  async function write(record: RoundRecord): Promise<boolean> {
    try {
      await storeRound(database, record);
      waiting.delete(record.id);
      return true;
    } catch (error) {
      // To the back of the line, so that it holds up no other.
      waiting.delete(record.id);
      waiting.set(record.id, record);
      log("cannotStore", { rounds: waiting.size, cause: (error as Error).message });
      retry.ringBy(performance.now() + RETRY_MS);
      return false;
    } finally {
      trying.delete(record.id);
    }
  }

  function keep(record: RoundRecord): Promise<boolean> {
    if (!trying.has(record.id)) trying.set(record.id, { record, done: write(record) });
    return trying.get(record.id)!.done;
  }

  async function writeWaiting(): Promise<void> {
    for (const record of waiting.values()) if (!await keep(record)) return;
  }

  return {
    keep,
    fileOf: async (id) => (trying.get(id)?.record ?? waiting.get(id))?.file ?? await fileOf(database, id),
    isBehind: () => waiting.size > 0,
    async close(): Promise<number> {
      await Promise.all(trying.values().map(({ done }) => done));
      await writeWaiting();
      retry.cancel();
      return waiting.size;
    },
  };
}
