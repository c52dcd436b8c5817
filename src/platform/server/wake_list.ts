/**
 * When each room next needs to run, all on one timer. A timer of Deno's is large and outlives the young heap, so one for
 * each room would bring on a busy server's full collections half as often again.
 */
import { createAlarm } from "../network/alarm.ts";

export interface Sleeper {
  wake(): void;
  /** By `performance.now()`. */
  dueMs: number;
}

export interface WakeList {
  /** Once, in place of any earlier time. At `Infinity` it is taken off the list. */
  wakeAt(sleeper: Sleeper, dueMs: number): void;
}

/** Sweeps are no closer than this, so a room may be woken this late. */
const SWEEP_MS = 10;

export function createWakeList(): WakeList {
  const sleepers = new Set<Sleeper>(), alarm = createAlarm(sweep);
  let sweptMs = -Infinity;

  function sweepBy(dueMs: number): void {
    alarm.ringBy(Math.max(dueMs, sweptMs + SWEEP_MS));
  }

  function sweep(): void {
    sweptMs = performance.now();
    let nextMs = Infinity;
    for (const sleeper of sleepers) {
      if (sleeper.dueMs > sweptMs) nextMs = Math.min(nextMs, sleeper.dueMs);
      else {
        sleeper.dueMs = Infinity;
        sleeper.wake();
      }
    }
    sweepBy(nextMs);
  }

  return {
    wakeAt(sleeper, dueMs): void {
      sleeper.dueMs = dueMs;
      if (dueMs < Infinity) sleepers.add(sleeper);
      else sleepers.delete(sleeper);
      if (sleepers.size > 0) sweepBy(dueMs);
      else alarm.cancel();
    },
  };
}
