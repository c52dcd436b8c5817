/** The history of games, kept in SQLite. */
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import type { Entry, History, Saved } from "../../app/history.ts";
import { readGame } from "../../record/read.ts";
import { writeGame } from "../../record/write.ts";
import { inTransaction, openDatabase } from "./database.ts";
import { causeOf, replaceFile, type Warn } from "./files.ts";
import type { StorePaths } from "./folders.ts";
import { entriesWhere, topEntries, variantsPlayed } from "./queries.ts";

type Write = (db: DatabaseSync) => void;

const FORGET = "DELETE FROM games WHERE id = ? AND status = 'playing'";

function saving(entry: Entry, { game, occasion }: Saved, replaces = ""): Write {
  const file = writeGame(game);
  return (db) => {
    db.prepare(
      `INSERT OR REPLACE INTO games VALUES (:id, :mode, :variant, :name, :savedAt, :status, :ranked, :score, :lines, :level, :ms)`,
    ).run({ ...entry, ranked: Number(entry.ranked) });
    db.prepare("INSERT OR REPLACE INTO recordings VALUES (?, ?, ?)").run(entry.id, JSON.stringify(occasion), file);
    db.prepare(FORGET).run(replaces);
  };
}

export function openHistory(
  paths: Pick<StorePaths, "history" | "exports">,
  warn: Warn,
  cannotStore: Warn,
): History & { close(): void } {
  const database = openDatabase(paths.history, warn, cannotStore);
  /** Writes that failed, as on a full disk, by what they write. They go with the next one that is tried. */
  const waiting = new Map<string, Write>();

  /** `lasting` waits for the disk, so that even a power cut cannot undo it. */
  function flush(lasting: boolean): void {
    database.use((db) => {
      db.exec(`PRAGMA synchronous = ${lasting ? "FULL" : "NORMAL"}`);
      inTransaction(db, () => waiting.forEach((write) => write(db)));
      waiting.clear();
    });
  }

  function write(what: string, work: Write, lasting: boolean): void {
    waiting.set(what, work);
    flush(lasting);
  }

  function recordingOf(id: string): { occasion: string; file: string } | undefined {
    return database.use((db) =>
      db.prepare("SELECT * FROM recordings WHERE id = ?").get(id) as { occasion: string; file: string }
    );
  }

  return {
    newId: () => crypto.randomUUID(),
    save(entry, saved, replaces): void {
      write(entry.id, saving({ ...entry, savedAt: Date.now() }, saved, replaces), entry.status !== "playing");
    },
    abandon: (id) => write(`abandon ${id}`, (db) => db.prepare(FORGET).run(id), false),
    rename: (id, name) =>
      write(`name ${id}`, (db) => db.prepare("UPDATE games SET name = ? WHERE id = ?").run(name, id), true),
    load(id): Saved | undefined {
      const row = recordingOf(id);
      try {
        return row && { game: readGame(JSON.parse(row.file)), occasion: JSON.parse(row.occasion) };
      } catch (error) {
        warn(`That game cannot be read: ${(error as Error).message}`);
      }
    },
    top: (mode, variant) => database.use((db) => topEntries(db, mode, variant)) ?? [],
    games(mode, variant): Entry[] {
      const clause = "mode = ? AND variant = ? ORDER BY savedAt DESC, rowid DESC";
      return database.use((db) => entriesWhere(db, clause, mode.id, variant)) ?? [];
    },
    variants: (mode) => database.use((db) => variantsPlayed(db, mode)) ?? [],
    lastUnfinished: () =>
      database.use((db) => entriesWhere(db, "status = 'playing' ORDER BY savedAt DESC, rowid DESC LIMIT 1")[0]),
    solvedPuzzles: () =>
      database.use((db) => db.prepare("SELECT * FROM solved").all().map((row) => String(row.puzzle))) ?? [],
    markSolved: (puzzle) =>
      write(`solve ${puzzle}`, (db) => db.prepare("INSERT OR IGNORE INTO solved VALUES (?)").run(puzzle), true),
    export(id): string | undefined {
      const [entry] = database.use((db) => entriesWhere(db, "id = ?", id)) ?? [], row = recordingOf(id);
      if (!entry || !row) return undefined;
      const name = `${entry.mode}-${new Date(entry.savedAt).toISOString().slice(0, 10)}-${id.slice(0, 8)}`;
      const path = join(paths.exports, `${name.replace(/[^\w-]/g, "")}.json`);
      try {
        replaceFile(path, row.file);
        return path;
      } catch (error) {
        warn(`${path} cannot be written: ${causeOf(error)}`);
      }
    },
    close(): void {
      if (waiting.size > 0) flush(true);
      database.close();
    },
  };
}
