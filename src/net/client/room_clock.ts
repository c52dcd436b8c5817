/** A client's estimate of the room's clock, from the quickest of its latest round trips. */
import { LONGEST_PING_MS } from "../timing.ts";

const SAMPLES = 8;
/** A slow trip may have been slow only on the way out. Allowing no more than this keeps the estimate from running ahead. */
const MOST_ONE_WAY_MS = 120;

export interface RoomClock {
  /** A question left at `sentMs`, the room answered it at its own `roomMs`, and the answer is here at `nowMs`. */
  sample(sentMs: number, roomMs: number, nowMs: number): void;
  /** What to add to the client's time to get the room's. */
  readonly offsetMs: number;
  /** The middle one of the latest round trips. */
  readonly ping: number | null;
}

export function createRoomClock(): RoomClock {
  let samples: { readonly tripMs: number; readonly offsetMs: number }[] = [];
  const clock = {
    offsetMs: 0,
    ping: null as number | null,
    sample(sentMs: number, roomMs: number, nowMs: number): void {
      const tripMs = Math.max(0, nowMs - sentMs), offsetMs = roomMs + Math.min(tripMs / 2, MOST_ONE_WAY_MS) - nowMs;
      // The room answered between the two times. Any sample that says otherwise is from before a clock slipped.
      const possible = samples.filter((old) => old.offsetMs >= roomMs - nowMs && old.offsetMs <= roomMs - sentMs);
      samples = [{ tripMs, offsetMs }, ...possible].slice(0, SAMPLES);
      const sorted = samples.toSorted((a, b) => a.tripMs - b.tripMs);
      clock.offsetMs = sorted[0].offsetMs;
      clock.ping = Math.min(LONGEST_PING_MS, Math.round(sorted[(sorted.length - 1) >> 1].tripMs));
    },
  };
  return clock;
}
