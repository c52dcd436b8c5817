/** The tables of the SQLite file in each format, and the steps from one format to the next. */
import type { DatabaseSync } from "node:sqlite";
import { prepared } from "./prepared.ts";
import { isMisfit, NotAHistory, StoreError } from "./trouble.ts";

// The recording is in a table of its own so that listing games never reads it.
const FORMAT_1 = `
  CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, mode TEXT NOT NULL, variant TEXT NOT NULL, name TEXT NOT NULL, savedAt INTEGER NOT NULL,
    status TEXT NOT NULL, ranked INTEGER NOT NULL,
    score INTEGER NOT NULL, lines INTEGER NOT NULL, level INTEGER NOT NULL, ms INTEGER NOT NULL
  );
  CREATE TABLE IF NOT EXISTS recordings (
    id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, occasion TEXT NOT NULL, file TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS solved (puzzle TEXT PRIMARY KEY);
`;

const COUNT_GAMES = "SELECT mode, variant, count(*) AS games FROM games GROUP BY mode, variant";

/** Adds the game `new` to the summaries. Its running totals go on from the last ranked game's. */
const ADD_GAME = `
  INSERT INTO variants VALUES (new.mode, new.variant, 1) ON CONFLICT DO UPDATE SET games = games + 1;
  INSERT INTO totals
    SELECT new.id, new.mode, new.variant, place + 1, score + new.score, ms + new.ms FROM (
      SELECT * FROM (
        SELECT place, score, ms FROM totals WHERE mode = new.mode AND variant = new.variant ORDER BY place DESC LIMIT 1
      ) UNION ALL SELECT 0, 0, 0 ORDER BY place DESC LIMIT 1
    ) WHERE new.ranked;
`;

const REMOVE_GAME = `
  UPDATE variants SET games = games - 1 WHERE mode = old.mode AND variant = old.variant;
  DELETE FROM variants WHERE mode = old.mode AND variant = old.variant AND games = 0;
  UPDATE totals SET place = place - 1, score = score - old.score, ms = ms - old.ms
    WHERE mode = old.mode AND variant = old.variant AND place > (SELECT place FROM totals WHERE id = old.id);
  DELETE FROM totals WHERE id = old.id;
`;

function tally(row: "new" | "old", sign: "+" | "-"): string {
  return `
    INSERT INTO rivals VALUES (${row}.mode, ${row}.variant, ${row}.rival, 0, 0, 0) ON CONFLICT DO NOTHING;
    UPDATE rivals SET wins = wins ${sign} (${row}.result = 'win'), losses = losses ${sign} (${row}.result = 'loss'),
      draws = draws ${sign} (${row}.result = 'draw')
      WHERE mode = ${row}.mode AND variant = ${row}.variant AND rival = ${row}.rival;
  `;
}

// `variants`, `totals` and `rivals` are summaries. Triggers keep them, so they stay true through a salvage as well.
const FORMAT_2 = `
  DROP INDEX IF EXISTS games_by_table;
  CREATE INDEX games_by_date ON games (mode, variant, savedAt);
  CREATE INDEX ranked_by_score ON games (mode, variant, score DESC, savedAt) WHERE ranked;
  CREATE INDEX ranked_by_time ON games (mode, variant, ms, savedAt) WHERE ranked;
  CREATE INDEX unfinished_by_date ON games (savedAt) WHERE status = 'playing';
  CREATE INDEX unfinished_by_mode ON games (mode, savedAt) WHERE status = 'playing';

  CREATE TABLE checkpoints (
    id TEXT NOT NULL REFERENCES recordings ON DELETE CASCADE, step INTEGER NOT NULL, change TEXT NOT NULL,
    PRIMARY KEY (id, step)
  );
  CREATE TABLE results (
    id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    mode TEXT NOT NULL, variant TEXT NOT NULL, rival TEXT NOT NULL, result TEXT NOT NULL
  );
  CREATE INDEX results_by_game ON results (id);

  CREATE TABLE variants (mode TEXT, variant TEXT, games INTEGER, PRIMARY KEY (mode, variant)) WITHOUT ROWID;
  INSERT INTO variants ${COUNT_GAMES};
  CREATE TABLE totals (id TEXT PRIMARY KEY, mode TEXT, variant TEXT, place INTEGER, score INTEGER, ms INTEGER);
  INSERT INTO totals
    SELECT id, mode, variant, row_number() OVER so_far, sum(score) OVER so_far, sum(ms) OVER so_far FROM games
    WHERE ranked WINDOW so_far AS (PARTITION BY mode, variant ORDER BY savedAt, rowid);
  CREATE INDEX totals_by_place ON totals (mode, variant, place);
  CREATE TABLE rivals (
    mode TEXT, variant TEXT, rival TEXT, wins INTEGER, losses INTEGER, draws INTEGER, PRIMARY KEY (mode, variant, rival)
  ) WITHOUT ROWID;

  CREATE TRIGGER game_added AFTER INSERT ON games BEGIN ${ADD_GAME} END;
  CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN ${REMOVE_GAME} END;
  CREATE TRIGGER game_changed AFTER UPDATE OF mode, variant, savedAt, ranked, score, ms ON games
    WHEN old.ranked OR new.ranked OR old.mode != new.mode OR old.variant != new.variant
    BEGIN ${REMOVE_GAME} ${ADD_GAME} END;
  CREATE TRIGGER result_added AFTER INSERT ON results BEGIN ${tally("new", "+")} END;
  CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN ${tally("old", "-")} END;
`;

function sumUp(row: "new" | "old", sign: "+" | "-"): string {
  return `
    INSERT INTO played SELECT ${row}.mode, ${sign}1, ${sign}${row}.ms, ${sign}${row}.lines
      WHERE ${row}.status != 'playing'
      ON CONFLICT DO UPDATE SET games = games + excluded.games, ms = ms + excluded.ms, lines = lines + excluded.lines;
  `;
}

// `played` is one more summary. `achievements` keeps its rowid, which a salvage goes by.
const FORMAT_3 = `
  CREATE TABLE achievements (name TEXT PRIMARY KEY, value INTEGER NOT NULL);

  CREATE TABLE played (mode TEXT PRIMARY KEY, games INTEGER, ms INTEGER, lines INTEGER) WITHOUT ROWID;
  INSERT INTO played SELECT mode, count(*), sum(ms), sum(lines) FROM games WHERE status != 'playing' GROUP BY mode;
  CREATE TRIGGER played_added AFTER INSERT ON games BEGIN ${sumUp("new", "+")} END;
  CREATE TRIGGER played_removed AFTER DELETE ON games BEGIN ${sumUp("old", "-")} END;
  CREATE TRIGGER played_changed AFTER UPDATE OF mode, status, ms, lines ON games
    BEGIN ${sumUp("old", "-")} ${sumUp("new", "+")} END;
`;

const MIGRATIONS = [FORMAT_1, FORMAT_2, FORMAT_3];
export const HISTORY_FORMAT = MIGRATIONS.length;

const FORMAT_1_COLUMNS = {
  games: "id, mode, variant, name, savedAt, status, ranked, score, lines, level, ms",
  recordings: "id, occasion, file",
  solved: "puzzle",
};

const FORMAT_2_COLUMNS = {
  ...FORMAT_1_COLUMNS,
  checkpoints: "id, step, change",
  results: "id, mode, variant, rival, result",
};

/** All that does not follow from the rest, each table after those that it refers to. */
export const COLUMNS: Readonly<Record<string, string>> = { ...FORMAT_2_COLUMNS, achievements: "name, value" };

const SUMMARY_COLUMNS = {
  variants: "mode, variant, games",
  totals: "id, mode, variant, place, score, ms",
  rivals: "mode, variant, rival, wins, losses, draws",
};

const COLUMNS_BY_FORMAT = [
  FORMAT_1_COLUMNS,
  { ...FORMAT_2_COLUMNS, ...SUMMARY_COLUMNS },
  { ...COLUMNS, ...SUMMARY_COLUMNS, played: "mode, games, ms, lines" },
];

/** Throws if it is newer. */
export function formatOf(db: DatabaseSync): number {
  const format = Number(prepared(db, "PRAGMA user_version").get()!.user_version);
  if (format <= HISTORY_FORMAT) return format;
  throw new StoreError("newer", `it is from a newer version (format ${format}) and is left as it is`);
}

/** False for a file with nothing in it yet. Throws if it is newer, damaged, or some other program's. */
export function hasTables(db: DatabaseSync): boolean {
  const expected = COLUMNS_BY_FORMAT[Math.max(0, formatOf(db) - 1)];
  try {
    if (!db.prepare("SELECT 1 FROM sqlite_schema").get()) return false;
    for (const [table, columns] of Object.entries(expected)) db.prepare(`SELECT ${columns} FROM ${table}`);
    return true;
  } catch (error) {
    throw isMisfit(error) ? new NotAHistory() : error;
  }
}

/** Brings the file from `format` to the newest. To be run in a transaction. */
export function migrate(db: DatabaseSync, format: number): void {
  try {
    for (const step of MIGRATIONS.slice(Math.max(0, format))) db.exec(step);
    db.exec(`PRAGMA user_version = ${HISTORY_FORMAT}`);
  } catch (error) {
    throw isMisfit(error) ? new NotAHistory() : error;
  }
}

/** Lets the high scores be asked of a file in format 1 without changing it. */
export function viewAsNewest(db: DatabaseSync): void {
  if (formatOf(db) > 1) return;
  db.exec(`
    CREATE TEMP TABLE variants AS ${COUNT_GAMES};
    CREATE TEMP TABLE rivals (${SUMMARY_COLUMNS.rivals});
  `);
}
