/** A recording played against the wall clock, at any speed and from any moment. */
import type { Game } from "../../record/game.ts";
import { firstAfter, runUntil } from "../../match/run.ts";
import { indexGame, seek, type Timeline } from "../../match/seek.ts";
import type { Action } from "../../sim/actions.ts";
import type { GameEvent } from "../../sim/events.ts";
import type { Match } from "../../sim/state.ts";
import { isShowing } from "../../view/show.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A tap may be over within its tick, so it stays lit for this long. */
const LIT_MS = 110;

export interface Playback {
  readonly game: Game;
  readonly timeline: Timeline;
  match: Match;
  clockMs: number;
  recent: GameEvent[];
  /** The wall time that `clockMs` is up to date with. */
  wallMs: number;
  speed: number;
  paused: boolean;
}

export function startPlayback(game: Game, wallMs: number): Playback {
  const timeline = indexGame(game);
  return { game, timeline, match: seek(timeline, 0), clockMs: 0, recent: [], wallMs, speed: 1, paused: false };
}

export function advancePlayback(playback: Playback, wallMs: number): GameEvent[] {
  const { game, timeline, match } = playback, events: GameEvent[] = [];
  if (!playback.paused) playback.clockMs += (wallMs - playback.wallMs) * playback.speed;
  playback.wallMs = wallMs;
  runUntil(
    match,
    game.rules,
    game.inputs,
    Math.min(Math.floor(playback.clockMs), timeline.endMs),
    (event) => events.push(event),
  );
  playback.recent = [...playback.recent, ...events].filter((event) => isShowing(event, playback.clockMs));
  if (match.ms === timeline.endMs && playback.recent.length === 0) playback.paused = true;
  return events;
}

export function jumpTo(playback: Playback, ms: number): void {
  playback.match = seek(playback.timeline, Math.max(0, Math.min(Math.round(ms), playback.timeline.endMs)));
  playback.clockMs = playback.match.ms;
  playback.recent = [];
}

/** To the next key press, or the one before. */
export function stepByPress(playback: Playback, by: -1 | 1): void {
  const presses = playback.game.inputs.filter((input) => input.down), { ms } = playback.match;
  const press = by > 0 ? presses[firstAfter(presses, ms)] : presses[firstAfter(presses, ms - 1) - 1];
  jumpTo(playback, press?.ms ?? by * Infinity);
}

export function litActions({ game: { inputs }, match }: Playback, seat: number): Action[] {
  const tapped = inputs.slice(firstAfter(inputs, match.ms - LIT_MS), firstAfter(inputs, match.ms));
  return [...match.players[seat].held, ...tapped.filter((input) => input.seat === seat && input.down)].map((key) =>
    key.action
  );
}
