/** The history of games, kept in SQLite. */
import { join } from "node:path";
import type { Entry, History, Saved } from "../../../app/history.ts";
import { readGame } from "../../../record/read.ts";
import { writeGame } from "../../../record/write.ts";
import { openDatabase, type Work } from "./database.ts";
import { causeOf, replaceFile, type Warn } from "./files.ts";
import type { StorePaths } from "./folders.ts";
import { entriesWhere, topEntries, variantsPlayed } from "./queries.ts";

const FORGET = "DELETE FROM games WHERE id = ? AND status = 'playing'";

function saving(entry: Entry, { game, details }: Saved, replaces = ""): Work {
  const file = writeGame(game);
  return (db) => {
    db.prepare(FORGET).run(replaces);
    db.prepare(
      `INSERT OR REPLACE INTO games VALUES (:id, :mode, :variant, :name, :savedAt, :status, :ranked, :score, :lines, :level, :ms)`,
    ).run({ ...entry, ranked: Number(entry.ranked) });
    db.prepare("INSERT OR REPLACE INTO recordings VALUES (?, ?, ?)").run(entry.id, JSON.stringify(details), file);
  };
}

export function openHistory(
  paths: Pick<StorePaths, "history" | "exports">,
  warn: Warn,
  cannotStore: Warn,
): History & { close(): void } {
  const { read, write, close } = openDatabase(paths.history, warn, cannotStore);

  function load(id: string): Saved | undefined {
    const row = read((db) => db.prepare("SELECT * FROM recordings WHERE id = ?").get(id));
    try {
      if (!row) throw new Error("its recording is missing");
      return { game: readGame(JSON.parse(String(row.file))), details: JSON.parse(String(row.occasion)) };
    } catch (error) {
      warn(`That game cannot be read: ${(error as Error).message}`);
    }
  }

  return {
    newId: () => crypto.randomUUID(),
    save(entry, saved, replaces): void {
      write(entry.id, saving({ ...entry, savedAt: Date.now() }, saved, replaces), entry.status !== "playing");
    },
    abandon: (id) => write(`abandon ${id}`, (db) => db.prepare(FORGET).run(id), false),
    rename: (id, name) =>
      write(`name ${id}`, (db) => db.prepare("UPDATE games SET name = ? WHERE id = ?").run(name, id), true),
    load,
    top: (mode, variant) => read((db) => topEntries(db, mode, variant)) ?? [],
    games(mode, variant): Entry[] {
      const clause = "mode = ? AND variant = ? ORDER BY savedAt DESC, rowid DESC";
      return read((db) => entriesWhere(db, clause, mode.id, variant)) ?? [];
    },
    variants: (mode) => read((db) => variantsPlayed(db, mode)) ?? [],
    lastUnfinished(mode): Entry | undefined {
      const clause = "status = 'playing' AND mode LIKE ? ORDER BY savedAt DESC, rowid DESC LIMIT 1";
      return read((db) => entriesWhere(db, clause, mode?.id ?? "%")[0]);
    },
    solvedPuzzles: () => read((db) => db.prepare("SELECT * FROM solved").all().map((row) => String(row.puzzle))) ?? [],
    markSolved: (puzzle) =>
      write(`solve ${puzzle}`, (db) => db.prepare("INSERT OR IGNORE INTO solved VALUES (?)").run(puzzle), true),
    export(id): string | undefined {
      const [entry] = read((db) => entriesWhere(db, "id = ?", id)) ?? [], saved = load(id);
      if (!entry || !saved) return undefined;
      const name = `${entry.mode}-${new Date(entry.savedAt).toISOString().slice(0, 10)}-${id.slice(0, 8)}`;
      const path = join(paths.exports, `${name.replace(/[^\w-]/g, "")}.json`);
      try {
        replaceFile(path, writeGame(saved.game));
        return path;
      } catch (error) {
        warn(`${path} cannot be written: ${causeOf(error)}`);
      }
    },
    close,
  };
}
