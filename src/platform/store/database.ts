/** The SQLite file: its format, and what happens when it is damaged, newer or out of reach. */
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { causeOf, setAside, type Warn } from "./files.ts";

export const HISTORY_FORMAT = 1;

// The recording is in a table of its own so that listing games never reads it.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, mode TEXT NOT NULL, variant TEXT NOT NULL, name TEXT NOT NULL, savedAt INTEGER NOT NULL,
    status TEXT NOT NULL, ranked INTEGER NOT NULL,
    score INTEGER NOT NULL, lines INTEGER NOT NULL, level INTEGER NOT NULL, ms INTEGER NOT NULL
  );
  CREATE INDEX IF NOT EXISTS games_by_table ON games (mode, variant);
  CREATE TABLE IF NOT EXISTS recordings (
    id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, occasion TEXT NOT NULL, file TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS solved (puzzle TEXT PRIMARY KEY);
  PRAGMA user_version = ${HISTORY_FORMAT};
`;

const CORRUPT = 11;
const NOT_A_DATABASE = 26;
/** How long to wait for another copy of the game to finish writing. */
const BUSY_MS = 2000;

export function isDamage(error: unknown): boolean {
  return [CORRUPT, NOT_A_DATABASE].includes((error as { errcode?: number }).errcode! & 0xff);
}

export function inTransaction(db: DatabaseSync, work: () => void): void {
  db.exec("BEGIN IMMEDIATE");
  try {
    work();
    db.exec("COMMIT");
  } catch (error) {
    if (db.isTransaction) db.exec("ROLLBACK");
    throw error;
  }
}

/** Opens the file as it is, changing nothing in it. Throws if it is damaged or newer. */
export function openUnchanged(path: string, readOnly: boolean): { db: DatabaseSync; format: number } {
  const db = new DatabaseSync(path, { readOnly });
  try {
    db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    const format = Number(db.prepare("PRAGMA user_version").get()!.user_version);
    if (format > HISTORY_FORMAT) throw new Error(`it is from a newer version (format ${format}) and is left as it is`);
    return { db, format };
  } catch (error) {
    db.close();
    throw error;
  }
}

function connect(path: string): DatabaseSync {
  const { db, format } = openUnchanged(path, false);
  try {
    db.exec("PRAGMA foreign_keys = ON");
    // With a write-ahead log, a commit survives the game being killed without waiting for the disk.
    if (format === 0) db.exec("PRAGMA journal_mode = WAL");
    if (format === 0) inTransaction(db, () => db.exec(SCHEMA));
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export interface Database {
  /** Runs `work`, and answers undefined if it could not be done. */
  use<T>(work: (db: DatabaseSync) => T): T | undefined;
  close(): void;
}

/** Opens on first use. Where the file cannot be had, games are kept in memory until the game ends. */
export function openDatabase(path: string, warn: Warn, cannotStore: Warn): Database {
  let db: DatabaseSync | undefined;

  function close(): void {
    db?.close();
    db = undefined;
  }

  function attempt<T>(work: (db: DatabaseSync) => T, mayRecover: boolean): T | undefined {
    try {
      if (!db && path !== ":memory:") Deno.mkdirSync(dirname(path), { recursive: true });
      return work(db ??= connect(path));
    } catch (error) {
      if (mayRecover && isDamage(error) && startAfresh()) return attempt(work, false);
      cannotStore(`${path}: ${causeOf(error)}`);
      return db ? undefined : work(db = connect(":memory:"));
    }
  }

  function startAfresh(): boolean {
    close();
    try {
      warn(`The history of games was damaged, and is kept as ${setAside(path, ["-wal", "-shm"])}`);
      return true;
    } catch {
      return false;
    }
  }

  return { use: (work) => attempt(work, true), close };
}
