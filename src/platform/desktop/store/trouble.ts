/** Telling from an error of the system's or of SQLite's why something could not be stored. */
import type { Trouble } from "../../../app/history.ts";

/** A failure whose kind is known where it is thrown. */
export class StoreError extends Error {
  constructor(readonly trouble: Trouble, message: string) {
    super(message);
  }
}

// By their words, which never vary: Deno gives no code for SQLite's errors in `exec`, nor for some of the system's.
const DAMAGE = /^(database disk image is malformed|malformed database schema|file is not a database)/;
const MISFIT = /^no such (table|column)|^\w+ \w+ already exists/;
const UNEXPLAINED = /^(disk I\/O error|unable to open database file)/;
const TROUBLES: readonly [Trouble, RegExp][] = [
  ["full", /^(ENOSPC|database or disk is full|File too large|(Disk|Disc) quota exceeded|Quota exceeded)/],
  ["readOnly", /^(EACCES|EPERM|EROFS|Read-only file system|attempt to write a readonly database)/],
  ["busy", /^database (table )?is locked/],
];

/** The file is sound as a database, but does not hold what its format says. */
export class NotAHistory extends Error {
  override message = "it is not a history of games";
}

function says(error: unknown, words: RegExp): boolean {
  return error instanceof Error && (words.test(error.message) || ("code" in error && words.test(String(error.code))));
}

export function isDamage(error: unknown): boolean {
  return error instanceof NotAHistory || says(error, DAMAGE);
}

/** SQL named a table or a column that is not there, or made one that is. */
export function isMisfit(error: unknown): boolean {
  return says(error, MISFIT);
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof StoreError) return error.trouble;
  return TROUBLES.find(([, words]) => says(error, words))?.[0] ?? "other";
}

export function causeOf(error: unknown): string {
  if (troubleOf(error) === "full") return "the disk is full";
  return (error as Error).message.replace(/ \(os error.*/s, "").toLowerCase();
}

/** More than SQLite asks for to make the tables or to store a game. */
const PROBE_BYTES = 256 * 1024;

/**
 * SQLite says only "disk I/O error" or "unable to open" for a quota, a full disk at the wrong moment, or a folder that
 * is read-only. A write like its own, `at` the end of a scratch file, gets the system's reason.
 */
export function withSystemReason(error: unknown, scratchPath: string, at: number): unknown {
  if (!says(error, UNEXPLAINED)) return error;
  try {
    using file = Deno.openSync(scratchPath, { write: true, create: true });
    Deno.removeSync(scratchPath);
    file.seekSync(at, Deno.SeekMode.Start);
    for (let left = PROBE_BYTES; left > 0;) left -= file.writeSync(new Uint8Array(left));
    return error;
  } catch (reason) {
    return troubleOf(reason) === "other" ? error : reason;
  }
}
