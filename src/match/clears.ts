/** How many clears of each kind a player has made. */
import type { Cleared } from "../sim/events.ts";
import type { Spin } from "../sim/rules.ts";

/** Any more rows at once, or steps in a chain, count as this many. */
export const LARGEST_KIND = 5;

export interface ClearCounts {
  /** For each kind of spin, by the number of rows. */
  readonly byRows: Readonly<Record<Spin, readonly number[]>>;
  /** By the number of steps that they came to. */
  readonly chains: readonly number[];
  readonly emptied: number;
  readonly bestCombo: number;
  /** Hard clears straight after another: in the run that is going on, and in the longest. */
  readonly backToBack: number;
  readonly bestBackToBack: number;
}

const NONE: readonly number[] = Array(LARGEST_KIND + 1).fill(0);

export const NO_CLEARS: ClearCounts = {
  byRows: { none: NONE, mini: NONE, full: NONE },
  chains: NONE,
  emptied: 0,
  bestCombo: 0,
  backToBack: 0,
  bestBackToBack: 0,
};

function added(counts: readonly number[], size: number, by = 1): readonly number[] {
  const kind = Math.min(size, LARGEST_KIND);
  return counts.with(kind, counts[kind] + by);
}

export function withClear(counts: ClearCounts, clear: Cleared): ClearCounts {
  const { marks, spin, step } = clear, rows = marks.layers.length;
  const isKind = rows > 0 || spin !== "none";
  const byRows = isKind ? { ...counts.byRows, [spin]: added(counts.byRows[spin], rows) } : counts.byRows;
  // A spin that clears nothing neither makes a run nor breaks one.
  if (marks.cells.length === 0) return { ...counts, byRows };
  const backToBack = clear.backToBack ? counts.backToBack + 1 : 0;
  return {
    byRows,
    chains: added(step > 1 ? added(counts.chains, step - 1, -1) : counts.chains, step),
    emptied: counts.emptied + Number(clear.emptied),
    bestCombo: Math.max(counts.bestCombo, clear.combo),
    backToBack,
    bestBackToBack: Math.max(counts.bestBackToBack, backToBack),
  };
}
