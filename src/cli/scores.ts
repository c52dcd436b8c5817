import type { Entry } from "../app/history.ts";
import { MODES } from "../modes/list.ts";
import { defaultOptions, type Mode } from "../modes/mode.ts";
import { causeOf, exists } from "../platform/desktop/store/files.ts";
import { storePaths } from "../platform/desktop/store/folders.ts";
import { hasTables, openToRead } from "../platform/desktop/store/history_format.ts";
import { topEntries, variantsPlayed } from "../platform/desktop/store/queries.ts";
import { oneLine } from "../record/text.ts";
import { formatCount, formatDate, formatTime } from "../view/format.ts";
import type { Arguments } from "./arguments.ts";

interface ScoreTable {
  readonly mode: Mode;
  readonly variant: string;
  readonly entries: readonly Entry[];
}

/** Only reads: listing the scores neither makes the file nor sets a damaged one aside. */
function readTables(path: string): ScoreTable[] {
  if (!exists(path)) return [];
  try {
    const db = openToRead(path);
    const tables = !hasTables(db) ? [] : MODES.flatMap((mode) => {
      return variantsPlayed(db, mode).map((variant) => ({ mode, variant, entries: topEntries(db, mode, variant) }));
    });
    db.close();
    return tables.filter((table) => table.entries.length > 0);
  } catch (error) {
    throw new Error(`${path}: cannot be read: ${causeOf(error)}`);
  }
}

function rowsOf({ mode, variant, entries }: ScoreTable): unknown[] {
  const options = { ...defaultOptions(mode), ...JSON.parse(variant) };
  return entries.map(({ name, score, lines, level, ms, status, savedAt }, i) => {
    return {
      mode: mode.id,
      options,
      rank: i + 1,
      name,
      score,
      lines,
      level,
      ms,
      status,
      date: new Date(savedAt).toISOString(),
    };
  });
}

function printTable({ mode, variant, entries }: ScoreTable): void {
  console.log([mode.id, ...Object.entries(JSON.parse(variant)).map((option) => option.join("="))].join(" "));
  entries.forEach(({ score, ms, savedAt, name }, i) => {
    const columns = [String(i + 1).padStart(4), formatCount(score).padStart(10), formatTime(ms, 3).padStart(10)];
    console.log("%s", [...columns, formatDate(savedAt), oneLine(name)].join("  ").trimEnd());
  });
}

/** JSON allows some terminal codes and line breaks as they are, but a terminal would act on them. */
function printableJson(value: unknown): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, escaped);
}

export function main({ flags, dataDir }: Arguments): void {
  const tables = readTables(storePaths(dataDir).history);
  if (flags.json) console.log(printableJson(tables.flatMap(rowsOf)));
  else if (tables.length === 0) console.log("No scores yet.");
  else tables.forEach(printTable);
}
