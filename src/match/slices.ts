/** Running a recording a little at a time, so that no picture waits for all of it. */
import { firstAfter } from "./inputs.ts";
import type { Timeline } from "./timeline.ts";

/** A few milliseconds' work. */
const INPUTS_A_SLICE = 200;

export function isPlayedOut({ game, match }: Timeline): boolean {
  return match.status !== "playing" || match.ms >= game.until;
}

export function playSlice(timeline: Timeline): void {
  const { game, inputs, match } = timeline;
  timeline.play(Math.min(game.until, inputs[firstAfter(inputs, match.ms) + INPUTS_A_SLICE]?.ms ?? Infinity));
}
