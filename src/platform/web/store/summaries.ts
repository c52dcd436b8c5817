/** What is asked of a set of games, which are given oldest first. */
import {
  type Entry,
  type Page,
  type Progress,
  type RivalResult,
  type RivalTally,
  TOP_COUNT,
  type Totals,
} from "../../../app/history.ts";
import type { Mode } from "../../../modes/mode.ts";
import { averagesOf } from "../../shared/history.ts";

/** Of two equal games, the earlier stays ahead. */
export function bestOf(mode: Mode, entries: readonly Entry[]): Entry[] {
  return entries.filter(({ ranked }) => ranked).sort((a, b) => mode.byTime ? a.ms - b.ms : b.score - a.score)
    .slice(0, TOP_COUNT);
}

export function pageOf(entries: readonly Entry[], { before, after, limit }: Page): Entry[] {
  const oldest = (some: readonly Entry[]): Entry[] => some.slice(0, Math.max(0, limit)).reverse();
  const newest = (some: readonly Entry[]): Entry[] => some.toReversed().slice(0, Math.max(0, limit));
  if (before) return newest(entries.filter(({ savedAt }) => savedAt < before.savedAt));
  if (after) return oldest(entries.filter(({ savedAt }) => savedAt > after.savedAt));
  return newest(entries);
}

export function progressThrough(mode: Mode, entries: readonly Entry[]): Progress {
  const ranked = entries.filter(({ ranked }) => ranked), totals = [0];
  for (const { ms, score } of ranked) totals.push(totals.at(-1)! + (mode.byTime ? ms : score));
  return {
    games: ranked.length,
    points: averagesOf(ranked.length, (place) => totals[place]),
    firstAt: ranked[0]?.savedAt ?? 0,
    lastAt: ranked.at(-1)?.savedAt ?? 0,
  };
}

export function totalsOver(entries: readonly Entry[]): Totals {
  const finished = entries.filter(({ status }) => status !== "playing");
  const sum = (field: "ms" | "lines"): number => finished.reduce((total, entry) => total + entry[field], 0);
  return { games: finished.length, ms: sum("ms"), lines: sum("lines") };
}

export function talliesOf(entries: readonly Entry[]): RivalTally[] {
  const byRival = Map.groupBy(entries.flatMap(({ against = [] }) => against), ({ rival }) => rival);
  return [...byRival.keys()].sort().map((rival) => {
    const times = (wanted: RivalResult["result"]): number =>
      byRival.get(rival)!.filter(({ result }) => result === wanted).length;
    return { rival, wins: times("win"), losses: times("loss"), draws: times("draw") };
  });
}
