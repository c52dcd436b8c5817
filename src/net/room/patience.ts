/**
 * How long the referee waits for a board that is late, with its clock or with its garbage. A line that has dropped and
 * a client that stalls on purpose look alike, so both draw on one allowance. It lasts through a long drop, but goes
 * quickly while the client is heard from and still does not catch up.
 */
import { FRAME_MS, GRACE_MS } from "../timing.ts";

const HEARD_FOR_MS = 2.5 * FRAME_MS;
/** What each ms does to the allowance. */
const ON_TIME = 0.25, LATE_AND_SILENT = -1, LATE_AND_HEARD = -12;

export interface Patience {
  leftMs: number;
  heardMs: number;
  countedMs: number;
}

export function fullPatience(): Patience {
  return { leftMs: GRACE_MS, heardMs: -Infinity, countedMs: 0 };
}

/** Counts the time up to `nowMs`, of which all from `lateFromMs` on was late. Answers whether any is left. */
export function waitOn(patience: Patience, lateFromMs: number, nowMs: number): boolean {
  const { leftMs, heardMs, countedMs } = patience;
  if (nowMs <= countedMs) return true;
  const lateMs = Math.min(nowMs, Math.max(countedMs, lateFromMs));
  const silentMs = Math.min(nowMs, Math.max(lateMs, heardMs + HEARD_FOR_MS));
  const refilledMs = Math.min(GRACE_MS, leftMs + (lateMs - countedMs) * ON_TIME);
  patience.leftMs = Math.max(
    0,
    refilledMs + (silentMs - lateMs) * LATE_AND_HEARD + (nowMs - silentMs) * LATE_AND_SILENT,
  );
  patience.countedMs = nowMs;
  return patience.leftMs > 0;
}
