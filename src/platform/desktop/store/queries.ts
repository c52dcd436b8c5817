/** What is asked of the games, by the window and by the `scores` command alike. Each reads an index or a summary. */
import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { type Entry, type Page, type Progress, type RivalTally, TOP_COUNT, type Totals } from "../../../app/history.ts";
import type { Mode } from "../../../modes/mode.ts";
import { averagesOf } from "../../shared/history.ts";
import { prepared } from "./prepared.ts";

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
const IN_VARIANT = "mode = ? AND variant = ?";
const NEWEST_FIRST = "ORDER BY savedAt DESC, rowid DESC";

function entriesWhere(db: DatabaseSync, clause: string, ...values: SQLInputValue[]): Entry[] {
  // As bytes, because text is read only as far as its first NUL.
  const rows = prepared(db, `SELECT *, CAST(name AS BLOB) AS nameBytes FROM games WHERE ${clause}`).all(...values);
  return rows.map(({ nameBytes, ...row }) =>
    ({ ...row, name: UTF8.decode(nameBytes as Uint8Array), ranked: row.ranked === 1 }) as Entry
  );
}

export function entryWithId(db: DatabaseSync, id: string): Entry | undefined {
  return entriesWhere(db, "id = ?", id)[0];
}

/** Of two equal games, the earlier stays ahead. */
export function topEntries(db: DatabaseSync, mode: Mode, variant: string): Entry[] {
  const order = `ORDER BY ${mode.byTime ? "ms" : "score DESC"}, savedAt, rowid`;
  return entriesWhere(db, `${IN_VARIANT} AND ranked ${order} LIMIT ${TOP_COUNT}`, mode.id, variant);
}

export function pageOfEntries(db: DatabaseSync, mode: Mode, variant: string, page: Page): Entry[] {
  const edge = page.before ?? page.after, upwards = edge && !page.before;
  const [beyond, order] = upwards ? [">", "ORDER BY savedAt, rowid"] : ["<", NEWEST_FIRST];
  const some = (limit: number, clause: string, ...values: SQLInputValue[]): Entry[] =>
    entriesWhere(db, `${IN_VARIANT} ${clause} ${order} LIMIT ?`, mode.id, variant, ...values, Math.max(0, limit));
  // Games of the edge's own millisecond are asked for apart: SQLite cannot seek on a pair that ends in the rowid.
  const ties = `AND savedAt = ? AND rowid ${beyond} (SELECT rowid FROM games WHERE id = ?)`;
  const entries = edge ? some(page.limit, ties, edge.savedAt, edge.id) : some(page.limit, "");
  if (edge) entries.push(...some(page.limit - entries.length, `AND savedAt ${beyond} ?`, edge.savedAt));
  return upwards ? entries.reverse() : entries;
}

export function lastUnfinishedEntry(db: DatabaseSync, mode?: Mode): Entry | undefined {
  const clause = `status = 'playing' ${mode ? "AND mode = ?" : ""} ${NEWEST_FIRST} LIMIT 1`;
  return entriesWhere(db, clause, ...mode ? [mode.id] : [])[0];
}

export function variantsPlayed(db: DatabaseSync, mode: Mode): string[] {
  return prepared(
    db,
    `
    SELECT latest.variant FROM variants CROSS JOIN games AS latest ON latest.rowid = (
      SELECT rowid FROM games WHERE mode = variants.mode AND variant = variants.variant ${NEWEST_FIRST} LIMIT 1
    ) WHERE variants.mode = ? ORDER BY latest.savedAt DESC, latest.rowid DESC
  `,
  ).all(mode.id).map((row) => String(row.variant));
}

export const NO_TOTALS: Totals = { games: 0, ms: 0, lines: 0 };

export function totalsOf(db: DatabaseSync, mode: Mode): Totals {
  return { ...NO_TOTALS, ...prepared(db, "SELECT games, ms, lines FROM played WHERE mode = ?").get(mode.id) };
}

export const NO_PROGRESS: Progress = { games: 0, points: [], firstAt: 0, lastAt: 0 };

export function progressOf(db: DatabaseSync, mode: Mode, variant: string): Progress {
  const games = Number(prepared(db, `SELECT max(place) AS n FROM totals WHERE ${IN_VARIANT}`).get(mode.id, variant)!.n);
  if (games === 0) return NO_PROGRESS;
  const select = prepared(
    db,
    `SELECT id, ${mode.byTime ? "ms" : "score"} AS total FROM totals WHERE ${IN_VARIANT} AND place = ?`,
  );
  const rowAt = (place: number) => select.get(mode.id, variant, place);
  const dateAt = (place: number): number => entryWithId(db, String(rowAt(place)?.id))?.savedAt ?? 0;
  const points = averagesOf(games, (place) => Number(rowAt(place)?.total ?? 0));
  return { games, points, firstAt: dateAt(1), lastAt: dateAt(games) };
}

export function rivalTallies(db: DatabaseSync, mode: Mode, variant: string): RivalTally[] {
  return prepared(
    db,
    `SELECT rival, wins, losses, draws FROM rivals WHERE ${IN_VARIANT} AND wins + losses + draws > 0 ORDER BY rival`,
  ).all(mode.id, variant).map((row) => ({ ...row }) as unknown as RivalTally);
}
