/** The history of games, kept in SQLite. */
import { join } from "node:path";
import type { SQLInputValue } from "node:sqlite";
import type { Entry, History, Saved } from "../../../app/history.ts";
import { writeGame } from "../../../record/write.ts";
import { exportName } from "../../shared/history.ts";
import type { Warn } from "../../shared/warnings.ts";
import { keepAchievements } from "./achievements.ts";
import { openDatabase, type Write } from "./database.ts";
import type { CannotStore } from "./files.ts";
import type { StorePaths } from "./folders.ts";
import { prepared } from "./prepared.ts";
import {
  entryWithId,
  lastUnfinishedEntry,
  NO_PROGRESS,
  NO_TOTALS,
  pageOfEntries,
  progressOf,
  rivalTallies,
  topEntries,
  totalsOf,
  variantsPlayed,
} from "./queries.ts";
import { readRecording, recordingRows, storingRecording } from "./recordings.ts";
import { replaceFile } from "./replace_file.ts";
import { causeOf } from "./trouble.ts";

const FORGET = "DELETE FROM games WHERE id = ? AND status = 'playing'";
const MARK_STUDIED =
  "UPDATE recordings SET occasion = json_set(occasion, '$.studied', json('true')) WHERE id = ? AND json_valid(occasion)";

// Not REPLACE, which would take the recording with it. The new rowid puts it after others of the same millisecond.
const PUT_ENTRY = `
  INSERT INTO games VALUES (:id, :mode, :variant, :name, :savedAt, :status, :ranked, :score, :lines, :level, :ms)
  ON CONFLICT (id) DO UPDATE SET rowid = (SELECT max(rowid) + 1 FROM games),
    mode = :mode, variant = :variant, name = :name, savedAt = :savedAt, status = :status, ranked = :ranked,
    score = :score, lines = :lines, level = :level, ms = :ms
`;

function running(sql: string, ...values: SQLInputValue[]): Write {
  return (db) => void prepared(db, sql).run(...values);
}

function saving({ against = [], ...entry }: Entry, saved: Saved, replaces?: string): Write {
  const { id, mode, variant } = entry, storeRecording = storingRecording(id, saved, entry.status !== "playing");
  return (db) => {
    if (replaces !== undefined && replaces !== id) prepared(db, FORGET).run(replaces);
    prepared(db, PUT_ENTRY).run({ ...entry, ranked: Number(entry.ranked) });
    prepared(db, "DELETE FROM results WHERE id = ?").run(id);
    for (const { rival, result } of against) {
      prepared(db, "INSERT INTO results VALUES (?, ?, ?, ?, ?)").run(id, mode, variant, rival, result);
    }
    return storeRecording(db);
  };
}

export function openHistory(
  paths: Pick<StorePaths, "history" | "exports">,
  warn: Warn,
  cannotStore: CannotStore,
): History & { close(): void } {
  const database = openDatabase(paths.history, warn, cannotStore), { read, write, trouble, retry, close } = database;

  function load(id: string): Saved | undefined {
    const rows = read((db) => recordingRows(db, id));
    if (!rows) return void warn("stored-recording-missing", {});
    try {
      return readRecording(rows);
    } catch (error) {
      warn("stored-recording-unreadable", { cause: (error as Error).message });
    }
  }

  return {
    newId: () => crypto.randomUUID(),
    save(entry, saved, replaces): void {
      write(entry.id, saving({ ...entry, savedAt: Date.now() }, saved, replaces), entry.status !== "playing");
    },
    abandon: (id) => write(`abandon ${id}`, running(FORGET, id), false),
    rename: (id, name) => write(`name ${id}`, running("UPDATE games SET name = ? WHERE id = ?", name, id), true),
    markStudied: (id) => write(`study ${id}`, running(MARK_STUDIED, id), true),
    load,
    top: (mode, variant) => read((db) => topEntries(db, mode, variant)) ?? [],
    games: (mode, variant, page = { limit: 100 }) => read((db) => pageOfEntries(db, mode, variant, page)) ?? [],
    progress: (mode, variant) => read((db) => progressOf(db, mode, variant)) ?? NO_PROGRESS,
    rivals: (mode, variant) => read((db) => rivalTallies(db, mode, variant)) ?? [],
    variants: (mode) => read((db) => variantsPlayed(db, mode)) ?? [],
    lastUnfinished: (mode) => read((db) => lastUnfinishedEntry(db, mode)),
    totals: (mode) => read((db) => totalsOf(db, mode)) ?? NO_TOTALS,
    ...keepAchievements(database),
    solvedPuzzles: () =>
      read((db) => prepared(db, "SELECT * FROM solved").all().map((row) => String(row.puzzle))) ?? [],
    markSolved: (puzzle) => write(`solve ${puzzle}`, running("INSERT OR IGNORE INTO solved VALUES (?)", puzzle), true),
    export(id): string | undefined {
      const entry = read((db) => entryWithId(db, id)), saved = load(id);
      if (!entry || !saved) return undefined;
      const path = join(paths.exports, exportName(entry));
      try {
        Deno.mkdirSync(paths.exports, { recursive: true });
        replaceFile(path, new TextEncoder().encode(writeGame(saved.game)));
        return path;
      } catch (error) {
        warn("stored-export-failed", { path, cause: causeOf(error) });
      }
    },
    trouble,
    retry,
    close,
  };
}
