/** What is asked of the games table, by the window and by the `scores` command alike. */
import type { DatabaseSync } from "node:sqlite";
import { type Entry, TOP_COUNT } from "../../../app/history.ts";
import type { Mode } from "../../../modes/mode.ts";

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

export function entriesWhere(db: DatabaseSync, clause: string, ...values: string[]): Entry[] {
  // As bytes, because text is read only as far as its first NUL.
  const rows = db.prepare(`SELECT *, CAST(name AS BLOB) AS nameBytes FROM games WHERE ${clause}`).all(...values);
  return rows.map(({ nameBytes, ...row }) =>
    ({ ...row, name: UTF8.decode(nameBytes as Uint8Array), ranked: row.ranked === 1 }) as Entry
  );
}

/** Of two equal games, the earlier stays ahead. */
export function topEntries(db: DatabaseSync, mode: Mode, variant: string): Entry[] {
  const order = mode.byTime ? "ms" : "score DESC";
  return entriesWhere(
    db,
    `mode = ? AND variant = ? AND ranked ORDER BY ${order}, savedAt, rowid LIMIT ${TOP_COUNT}`,
    mode.id,
    variant,
  );
}

export function variantsPlayed(db: DatabaseSync, mode: Mode): string[] {
  return db.prepare(
    "SELECT variant FROM games WHERE mode = ? GROUP BY variant ORDER BY max(savedAt) DESC, max(rowid) DESC",
  )
    .all(mode.id).map((row) => String(row.variant));
}
