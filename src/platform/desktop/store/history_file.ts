/** Opening the SQLite file, which may be old, newer, damaged or in a folder that cannot be written. */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { PATIENCE_MS, statOf } from "./files.ts";
import { formatOf, hasTables, HISTORY_FORMAT, migrate } from "./history_format.ts";
import { isDamage, troubleOf } from "./trouble.ts";

export const MEMORY = ":memory:";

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

function open(
  location: string,
  { readOnly = false, patienceMs = PATIENCE_MS },
  prepare: (db: DatabaseSync) => void,
): DatabaseSync {
  const db = new DatabaseSync(location, { readOnly });
  try {
    db.exec(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA temp_store = MEMORY`);
    prepare(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** What the log holds beyond the file itself, in bytes. */
export function logSize(path: string): number {
  return statOf(`${path}-wal`)?.size ?? 0;
}

/** The file's bytes in memory, less any log. Throws if it is newer. */
export function openSnapshot(path: string): DatabaseSync {
  // The header is made to say that there is no log, and not to say how long the file was, in case it is cut short.
  const bytes = Deno.readFileSync(path).fill(1, 18, 20).fill(0, 28, 32);
  return open(MEMORY, {}, (db) => {
    (db as DatabaseSync & { deserialize(bytes: Uint8Array): void }).deserialize(bytes);
    formatOf(db);
  });
}

/** The same with its log, which is emptied into a copy of the file in the system's temporary folder. */
function openSnapshotWithLog(path: string): DatabaseSync {
  const folder = Deno.makeTempDirSync({ prefix: "windfall" }), copy = join(folder, "history.sqlite");
  try {
    // Not copyFile, which would make the copies read-only too.
    for (const ending of ["", "-wal"]) Deno.writeFileSync(copy + ending, Deno.readFileSync(path + ending));
    open(copy, {}, (db) => db.exec("PRAGMA journal_mode = DELETE")).close();
    return openSnapshot(copy);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** Sees all that was stored, or throws, as it does if the file is newer. Changes nothing in it. */
export function openToRead(path: string, patienceMs = PATIENCE_MS): DatabaseSync {
  try {
    return open(path, { readOnly: true, patienceMs }, formatOf);
  } catch (error) {
    // Even a reader writes an index of the log, which a full disk or a read-only folder does not allow.
    if (troubleOf(error) === "newer" || isDamage(error)) throw error;
    return logSize(path) > 0 ? openSnapshotWithLog(path) : openSnapshot(path);
  }
}

/** Makes the tables, or brings them to the newest format. Throws if the file is newer or damaged. */
export function openToWrite(path: string, patienceMs = PATIENCE_MS): DatabaseSync {
  // A writer empties the log into the file as it closes, which must not happen to a newer one.
  if (statOf(path) && logSize(path) > 0) open(path, { readOnly: true, patienceMs }, formatOf).close();
  return open(path, { patienceMs }, (db) => {
    const format = (): number => hasTables(db) ? formatOf(db) : 0, current = format() === HISTORY_FORMAT;
    // With a write-ahead log, a commit survives the game being killed without waiting for the disk.
    // Without spilling, only a commit needs room on it.
    db.exec("PRAGMA journal_mode = WAL; PRAGMA cache_spill = OFF; PRAGMA foreign_keys = ON");
    if (!current) inTransaction(db, () => migrate(db, format()));
  });
}
