/** Copies of a match along its way, spaced by the work between them and bounded in memory. */
import type { Match } from "../sim/state.ts";
import { firstAfter } from "./inputs.ts";

export const MOST_SNAPSHOTS = 2000;
const MOST_BYTES = 32 * 2 ** 20;
const QUEUED_BYTES = 64;
const FIRST_GAP_TICKS = 200;

export interface Snapshot {
  readonly ms: number;
  readonly match: Match;
  /** What each observer had seen. */
  readonly seen: readonly unknown[];
}

export interface Snapshots {
  readonly count: number;
  /** Call after each tick that ran. Idle ticks cost nothing to pass again, so they do not count. */
  offer(match: Match, seen: readonly unknown[]): void;
  latestBy(ms: number): Snapshot | undefined;
  dropAfter(ms: number): void;
}

function bytesOf({ players }: Match): number {
  return players.reduce((bytes, { well, queue }) => bytes + well.cells.length + queue.length * QUEUED_BYTES, 0);
}

export function createSnapshots(): Snapshots {
  let kept: Snapshot[] = [], gapTicks = FIRST_GAP_TICKS, ticks = 0;
  return {
    get count(): number {
      return kept.length;
    },
    offer(match, seen): void {
      if (match.ms <= (kept.at(-1)?.ms ?? 0) || ++ticks < gapTicks) return;
      ticks = 0;
      kept.push({ ms: match.ms, match: structuredClone(match), seen: [...seen] });
      if (kept.length < Math.max(2, Math.min(MOST_SNAPSHOTS, MOST_BYTES / bytesOf(match)))) return;
      kept = kept.filter((_, i) => i % 2 === 1);
      gapTicks *= 2;
    },
    latestBy: (ms) => kept[firstAfter(kept, ms) - 1],
    dropAfter: (ms) => void (kept.length = firstAfter(kept, ms)),
  };
}
