import { type Entry, readVariant, type RivalTally } from "../app/history.ts";
import { MODES } from "../modes/list.ts";
import { defaultOptions, type Mode } from "../modes/mode.ts";
import { storePaths } from "../platform/desktop/store/folders.ts";
import { openToRead } from "../platform/desktop/store/history_file.ts";
import { hasTables, viewAsNewest } from "../platform/desktop/store/history_format.ts";
import { rivalTallies, topEntries, variantsPlayed } from "../platform/desktop/store/queries.ts";
import { causeOf } from "../platform/desktop/store/trouble.ts";
import { oneLine, printableJson } from "../record/text.ts";
import { ENGLISH } from "../text/english.ts";
import { formatCount, formatDate, formatTime } from "../text/notation.ts";
import type { Arguments } from "./arguments.ts";
import { print } from "./print.ts";

interface HighScores {
  readonly mode: Mode;
  readonly variant: string;
  readonly entries: readonly Entry[];
  readonly rivals: readonly RivalTally[];
}

/** A folder that cannot be looked into may well hold scores, so that throws. */
function isMissing(path: string): boolean {
  try {
    Deno.statSync(path);
    return false;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return true;
    throw error;
  }
}

/** Only reads: listing the scores neither makes the file, migrates it nor sets a damaged one aside. */
function readHighScores(path: string): HighScores[] {
  try {
    if (isMissing(path)) return [];
    using db = openToRead(path);
    if (!hasTables(db)) return [];
    viewAsNewest(db);
    return MODES.flatMap((mode) =>
      variantsPlayed(db, mode).map((variant) => (
        { mode, variant, entries: topEntries(db, mode, variant), rivals: rivalTallies(db, mode, variant) }
      ))
    ).filter(({ entries, rivals }) => entries.length + rivals.length > 0);
  } catch (error) {
    throw new Error(`${path}: cannot be read: ${causeOf(error)}`);
  }
}

function rowsOf({ mode, variant, entries }: HighScores): unknown[] {
  const { options, seed, daily } = readVariant(variant);
  return entries.map(({ name, score, lines, level, ms, status, savedAt }, i) => ({
    mode: mode.id,
    options: { ...defaultOptions(mode), ...options },
    seed,
    daily,
    rank: i + 1,
    name,
    score,
    lines,
    level,
    ms,
    status,
    date: new Date(savedAt).toISOString(),
  }));
}

function linesOf({ mode, variant, entries, rivals }: HighScores): string[] {
  const { options, ...apart } = readVariant(variant), choices = Object.entries({ ...options, ...apart });
  return [
    [mode.id, ...choices.map((choice) => choice.join("="))].join(" "),
    ...entries.map(({ score, ms, savedAt, name }, i) => {
      const columns = [
        String(i + 1).padStart(4),
        formatCount(ENGLISH, score).padStart(10),
        formatTime(ENGLISH, ms, 3).padStart(10),
      ];
      return [...columns, formatDate(ENGLISH, savedAt), name].join("  ");
    }),
    ...rivals.map(({ rival, wins, losses, draws }) =>
      `  against ${rival}: ${wins} won, ${losses} lost, ${draws} drawn`
    ),
  ].map((line) => oneLine(line).trimEnd());
}

export function main({ flags, dataDir }: Arguments): void {
  const tables = readHighScores(storePaths(dataDir).history);
  if (flags.json) print(printableJson(tables.flatMap(rowsOf)));
  else if (tables.length === 0) print("No scores yet.");
  else print(tables.flatMap(linesOf).join("\n"));
}
