/** Running a recording a little at a time, so that no picture waits for all of it. */
import { firstAfter } from "./inputs.ts";
import type { Timeline } from "./timeline.ts";

/** Each is a few milliseconds' work. */
const SLICE = { inputs: 200, ms: 60_000 };

export function isPlayedOut({ game, match }: Timeline): boolean {
  return match.status !== "playing" || match.ms >= game.until;
}

export function playSlice(timeline: Timeline): void {
  const { game, inputs, match } = timeline;
  const lastInput = inputs[firstAfter(inputs, match.ms) + SLICE.inputs];
  timeline.play(Math.min(game.until, match.ms + SLICE.ms, lastInput?.ms ?? Infinity));
}
