/** A recording played against the wall clock, at any speed and from any moment. */
import { type Fault, faultsUpTo } from "../../match/faults.ts";
import { between, firstAfter } from "../../match/inputs.ts";
import { type Tally, tallying } from "../../match/statistics.ts";
import { createTimeline, type Listener, type Observer, type Timeline } from "../../match/timeline.ts";
import type { Game } from "../../record/game.ts";
import type { Action } from "../../sim/actions.ts";
import type { GameEvent } from "../../sim/events.ts";
import { seatCount } from "../../sim/start.ts";
import type { ClearMark } from "../../view/screens/transport.ts";
import { isShowing } from "../../view/show.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A tap may be over within its tick, so it stays lit for this long. */
const LIT_MS = 110;

export interface SeatFault extends Fault {
  readonly seat: number;
}

export interface Playback {
  readonly timeline: Timeline;
  readonly tallies: Observer<readonly Tally[]>;
  /** The game's last tick, which may come before its `until`. */
  readonly endMs: number;
  readonly clears: readonly ClearMark[];
  /** In the order in which their pieces locked. */
  readonly faults: readonly SeatFault[];
  clockMs: number;
  recent: GameEvent[];
  /** The wall time that `clockMs` is up to date with. */
  wallMs: number;
  speed: number;
  paused: boolean;
}

/** Runs the game through once, which finds its end, its clears and its faults, and leaves snapshots to jump by. */
export function startPlayback(game: Game, wallMs: number): Playback {
  const tallies = tallying(game.rules, seatCount(game.rules, game)), clears: ClearMark[] = [];
  const timeline = createTimeline(game, { observers: [tallies] });
  function mark(event: GameEvent): void {
    if (event.kind !== "clear" || event.marks.cells.length === 0) return;
    clears.push({ ms: event.ms, size: Math.max(event.marks.layers.length, event.step) });
  }
  timeline.firstEvents.forEach(mark);
  timeline.play(game.until, { listen: mark });
  const endMs = timeline.match.ms;
  const faults = timeline.seenBy(tallies)
    .flatMap(({ lastFault }, seat) => faultsUpTo(lastFault).map((fault) => ({ ...fault, seat })))
    .sort((a, b) => a.lockMs - b.lockMs);
  timeline.seek(0);
  return { timeline, tallies, endMs, clears, faults, clockMs: 0, recent: [], wallMs, speed: 1, paused: false };
}

/** It pauses at `endMs`, once the last effects are over. */
export function advancePlayback(playback: Playback, wallMs: number, listen?: Listener, endMs = playback.endMs): void {
  const { timeline, recent } = playback;
  if (!playback.paused) playback.clockMs += (wallMs - playback.wallMs) * playback.speed;
  playback.wallMs = wallMs;
  timeline.play(Math.min(Math.floor(playback.clockMs), endMs), {
    listen(event, match): void {
      recent.push(event);
      listen?.(event, match);
    },
  });
  playback.recent = recent.filter((event) => isShowing(event, playback.clockMs));
  if (timeline.match.ms === endMs && playback.recent.length === 0) playback.paused = true;
}

export function changeSpeed(playback: Playback, by: -1 | 1): void {
  playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed;
}

export function jumpTo(playback: Playback, ms: number): void {
  playback.timeline.seek(Math.min(Math.round(ms), playback.endMs));
  playback.clockMs = playback.timeline.match.ms;
  playback.recent = [];
}

/** To the next key press, or the one before. */
export function stepByPress(playback: Playback, by: -1 | 1): void {
  const { inputs, match: { ms } } = playback.timeline;
  let at = by > 0 ? firstAfter(inputs, ms) : firstAfter(inputs, ms - 1) - 1;
  while (inputs[at] && !inputs[at].down) at += by;
  jumpTo(playback, inputs[at]?.ms ?? by * Infinity);
}

export function litActions({ timeline: { inputs, match } }: Playback, seat: number): Action[] {
  const tapped = between(inputs, match.ms - LIT_MS, match.ms).filter((input) => input.seat === seat && input.down);
  return [...match.players[seat].held, ...tapped].map((key) => key.action);
}
