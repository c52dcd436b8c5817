/** Windows and macOS keep a wait to themselves for as long as the window is dragged or sized. Nothing is drawn then. */
import type { TimedEvent } from "./window.ts";

/** A wait that ends later than this was held up, and not just slow to wake. */
const LATE_MS = 150;

/** As if the focus had been away throughout a wait that was held up, which pauses a game where the wait began. */
export function withHoldUp(events: TimedEvent[], fromMs: number, askedMs: number, toMs: number): TimedEvent[] {
  if (toMs < fromMs + Math.max(0, askedMs) + LATE_MS) return events;
  return [
    { event: { kind: "focus", focused: false }, atMs: fromMs },
    { event: { kind: "focus", focused: true }, atMs: fromMs },
    ...events,
  ];
}
