/** The SQLite file's format, and opening a file that may not be in it. */
import { DatabaseSync } from "node:sqlite";
import { PATIENCE_MS, statOf } from "./files.ts";

const HISTORY_FORMAT = 1;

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

export const COLUMNS: Readonly<Record<string, string>> = {
  games: "id, mode, variant, name, savedAt, status, ranked, score, lines, level, ms",
  recordings: "id, occasion, file",
  solved: "puzzle",
};

/** SQLite's result codes. */
const NO_SUCH_THING = 1, CORRUPT = 11, NOT_A_DATABASE = 26;

function codeOf(error: unknown): number {
  return (error as { errcode: number }).errcode & 0xff;
}

export function isDamage(error: unknown): boolean {
  return [CORRUPT, NOT_A_DATABASE].includes(codeOf(error));
}

/** Throws if it is newer. */
export function formatOf(db: DatabaseSync): number {
  const format = Number(db.prepare("PRAGMA user_version").get()!.user_version);
  if (format > HISTORY_FORMAT) throw new Error(`it is from a newer version (format ${format}) and is left as it is`);
  return format;
}

/** False for a file with nothing in it yet. Throws if it is newer, damaged, or some other program's. */
export function hasTables(db: DatabaseSync): boolean {
  formatOf(db);
  try {
    if (!db.prepare("SELECT 1 FROM sqlite_schema").get()) return false;
    for (const [table, columns] of Object.entries(COLUMNS)) db.prepare(`SELECT ${columns} FROM ${table}`);
    return true;
  } catch (error) {
    if (codeOf(error) !== NO_SUCH_THING) throw error;
    throw Object.assign(new Error("it is not a history of games"), { errcode: CORRUPT });
  }
}

/** `end` is ROLLBACK to look at what `work` would do without doing it. */
export function inTransaction<T>(db: DatabaseSync, work: () => T, end: "COMMIT" | "ROLLBACK" = "COMMIT"): T {
  db.exec("BEGIN IMMEDIATE");
  try {
    const answer = work();
    db.exec(end);
    return answer;
  } finally {
    if (db.isTransaction) db.exec("ROLLBACK");
  }
}

function open(location: string, readOnly: boolean, prepare: (db: DatabaseSync) => void): DatabaseSync {
  const db = new DatabaseSync(location, { readOnly });
  try {
    db.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
    prepare(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** The file's bytes in memory, less any log. Throws if it is newer. */
export function openSnapshot(path: string): DatabaseSync {
  // The header is made to say that there is no log, and not to say how long the file was, in case it is cut short.
  const bytes = Deno.readFileSync(path).fill(1, 18, 20).fill(0, 28, 32);
  return open(":memory:", false, (db) => {
    (db as DatabaseSync & { deserialize(bytes: Uint8Array): void }).deserialize(bytes);
    formatOf(db);
  });
}

/** Changes nothing in the file. Throws if it is newer. */
export function openToRead(path: string): DatabaseSync {
  try {
    return open(path, true, formatOf);
  } catch (error) {
    // Even a reader writes an index of the log, which a full disk or a read-only folder does not allow.
    if (!codeOf(error) || isDamage(error)) throw error;
    return openSnapshot(path);
  }
}

/** Makes the tables if there are none. Throws if the file is newer or damaged. */
export function openToWrite(path: string): DatabaseSync {
  // A writer empties the log into the file as it closes, which must not happen to a newer one.
  if (statOf(path) && statOf(`${path}-wal`)?.size) openToRead(path).close();
  return open(path, false, (db) => {
    const made = hasTables(db);
    // With a write-ahead log, a commit survives the game being killed without waiting for the disk.
    // Without spilling, only a commit needs room on it.
    db.exec("PRAGMA journal_mode = WAL; PRAGMA cache_spill = OFF; PRAGMA foreign_keys = ON");
    if (!made || formatOf(db) < HISTORY_FORMAT) inTransaction(db, () => db.exec(SCHEMA));
  });
}
