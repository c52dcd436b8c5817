/** Finished rounds, as game files in SQLite. */
import { DatabaseSync } from "node:sqlite";
import { createAlarm } from "../network/alarm.ts";
import type { Log } from "./log.ts";

export interface StoredRound {
  readonly id: string;
  readonly mode: string;
  readonly file: string;
}

export interface RoundStore {
  /** A round that cannot be written, as on a full disk, waits in memory and is tried again. */
  add(round: StoredRound): void;
  fileOf(id: string): string | undefined;
  /** Whether any round is waiting. */
  isBehind(): boolean;
  /** Throws if any still is. */
  close(): void;
}

export const IN_MEMORY = ":memory:";

const FORMAT = 1;
const RETRY_MS = 1000;

// With a write-ahead log, a commit survives the server being killed without every room waiting for the disk.
const SET_UP = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  CREATE TABLE IF NOT EXISTS rounds (
    id TEXT PRIMARY KEY, mode TEXT NOT NULL, finishedAt INTEGER NOT NULL, file TEXT NOT NULL
  );
  PRAGMA user_version = ${FORMAT};
`;

function openDatabase(path: string): DatabaseSync {
  const db = new DatabaseSync(path);
  if (Number(db.prepare("PRAGMA user_version").get()!.user_version) > FORMAT) {
    db.close();
    throw new Error("it was written by a newer version of Windfall");
  }
  db.exec(SET_UP);
  return db;
}

export function openRoundStore(path: string, log: Log): RoundStore {
  const db = openDatabase(path);
  const insert = db.prepare("INSERT INTO rounds VALUES (:id, :mode, :finishedAt, :file)");
  const select = db.prepare("SELECT file FROM rounds WHERE id = ?");
  const waiting = new Map<string, StoredRound & { finishedAt: number }>();
  const retry = createAlarm(writeWaiting);

  function writeWaiting(): void {
    try {
      for (const round of waiting.values()) {
        insert.run({ ...round });
        waiting.delete(round.id);
      }
    } catch (error) {
      log("cannotStore", { rounds: waiting.size, cause: (error as Error).message });
      retry.ringBy(performance.now() + RETRY_MS);
    }
  }

  return {
    add(round): void {
      waiting.set(round.id, { ...round, finishedAt: Date.now() });
      writeWaiting();
    },
    fileOf: (id) => waiting.get(id)?.file ?? select.get(id)?.file as string | undefined,
    isBehind: () => waiting.size > 0,
    close(): void {
      writeWaiting();
      retry.cancel();
      db.close();
      if (waiting.size > 0) throw new Error(`${path}: ${waiting.size} finished rounds could not be written`);
    },
  };
}
