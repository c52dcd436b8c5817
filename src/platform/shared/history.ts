/** What every store of games works out in the same way. */
import { type Entry, MOST_PROGRESS_POINTS } from "../../app/history.ts";

/** The average of any run of games is the difference of two running totals, over its length. */
export function averagesOf(games: number, totalAt: (place: number) => number): number[] {
  const count = Math.min(games, MOST_PROGRESS_POINTS);
  const ends = Array.from({ length: count }, (_, i) => Math.floor((i + 1) * games / count));
  const totals = ends.map(totalAt);
  return ends.map((end, i) => (totals[i] - (totals[i - 1] ?? 0)) / (end - (ends[i - 1] ?? 0)));
}

export function exportName({ id, mode, savedAt }: Entry): string {
  const name = `${mode}-${new Date(savedAt).toISOString().slice(0, 10)}-${id.slice(0, 8)}`;
  return `${name.replace(/[^\w-]/g, "")}.json`;
}
