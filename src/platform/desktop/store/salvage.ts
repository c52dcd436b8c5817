/** Copying what can still be read out of a history that cannot be used as it is. */
import type { DatabaseSync } from "node:sqlite";
import { inTransaction, openSnapshot, openToRead } from "./history_file.ts";
import { COLUMNS } from "./history_format.ts";
import { troubleOf } from "./trouble.ts";

/** How far to look for rows where the end of a table is unreadable. */
const MOST_MISSES = 5000;

function unlessFailing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Row by row, so that a bad page costs only the rows on it. */
function copyTable(from: DatabaseSync, into: DatabaseSync, table: string, columns: string): void {
  const next = from.prepare(`SELECT rowid AS at FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT 1`);
  const select = from.prepare(`SELECT ${columns} FROM ${table} WHERE rowid = ?`);
  const insert = into.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${columns.replace(/\w+/g, ":$&")})`);
  for (let at = 0, misses = 0; misses < MOST_MISSES;) {
    const found = unlessFailing(() => Number(next.get(at)?.at ?? Infinity)) ?? 0;
    if (found === Infinity) return;
    misses = found > at ? 0 : misses + 1;
    at = Math.max(found, at + 1);
    unlessFailing(() => {
      const row = select.get(at);
      if (row) insert.run(row);
    });
  }
}

function openAnyhow(path: string): DatabaseSync {
  try {
    return openToRead(path);
  } catch (error) {
    if (troubleOf(error) === "newer") throw error;
    return openSnapshot(path);
  }
}

/** Never throws: at worst nothing is copied. */
export function salvage(path: string, into: DatabaseSync): void {
  const from = unlessFailing(() => openAnyhow(path));
  if (!from) return;
  for (const [table, columns] of Object.entries(COLUMNS)) {
    unlessFailing(() => inTransaction(into, () => copyTable(from, into, table, columns)));
  }
  from.close();
}
