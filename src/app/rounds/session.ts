/** A timeline run against the wall clock. Frame rate plays no part in it. */
import type { Judge } from "../../match/judge.ts";
import { judgePuzzle } from "../../match/puzzle_judge.ts";
import { type Tally, tallying } from "../../match/statistics.ts";
import { createTimeline, type Listener, type Observer, type Timeline } from "../../match/timeline.ts";
import { type Game, LIMITS } from "../../record/game.ts";
import { recording } from "../../record/write.ts";
import type { GameEvent } from "../../sim/events.ts";
import type { InputSource } from "../../sim/source.ts";
import { seatCount } from "../../sim/start.ts";
import type { Match } from "../../sim/state.ts";
import { isShowing } from "../../view/show.ts";

/** A game as it stands, whether played or watched. */
export interface Moment {
  readonly game: Game;
  readonly match: Match;
  readonly tallies: readonly Tally[];
  /** The game's clock, with its fraction. It runs on after the end, so that effects can finish. */
  readonly clockMs: number;
  readonly recent: readonly GameEvent[];
}

export interface Session {
  readonly timeline: Timeline;
  readonly tallies: Observer<readonly Tally[]>;
  readonly judge?: Judge;
  clockMs: number;
  recent: GameEvent[];
  /** The wall time at which the clock read 0. Without it the clock stands, and the next advance starts it. */
  originMs?: number;
}

/** Stands where `game` ends, which for a new game is its start. */
export function startSession(game: Game, given?: Judge): Session {
  const tallies = tallying(game.rules, seatCount(game.rules, game));
  const judge = given ?? (game.puzzle && judgePuzzle(game.puzzle.goal));
  const timeline = createTimeline(game, { observers: judge ? [tallies, judge] : [tallies] });
  timeline.play(game.until);
  return { timeline, tallies, judge, clockMs: timeline.match.ms, recent: [] };
}

export function momentOf({ timeline, tallies, clockMs, recent }: Omit<Session, "judge">): Moment {
  return { game: timeline.game, match: timeline.match, tallies: timeline.seenBy(tallies), clockMs, recent };
}

/** Over, judged, or as long as a game file can hold. */
export function isAtEnd({ timeline, judge }: Session): boolean {
  const { status, ms } = timeline.match;
  return status !== "playing" || ms >= LIMITS.untilMs || (judge !== undefined && judge.statusOn(timeline) !== "open");
}

export function runClockTo(session: Session, clockMs: number, sources: readonly InputSource[], listen: Listener): void {
  session.clockMs = Math.max(session.clockMs, clockMs);
  session.timeline.play(Math.min(Math.floor(session.clockMs), LIMITS.untilMs), {
    sources,
    stopsAt: () => isAtEnd(session),
    listen(event, match): void {
      session.recent.push(event);
      listen(event, match);
    },
  });
  session.recent = session.recent.filter((event) => isShowing(event, session.clockMs));
}

/** Runs every tick that is due. */
export function advanceSession(
  session: Session,
  wallMs: number,
  sources: readonly InputSource[],
  listen: Listener,
): void {
  session.originMs ??= wallMs - session.clockMs;
  runClockTo(session, wallMs - session.originMs, sources, listen);
}

/** The wall time at which the match next needs to run. */
export function sessionWakeMs(session: Session, wallMs: number, sources: readonly InputSource[]): number {
  if (session.originMs === undefined) return wallMs;
  return isAtEnd(session) ? Infinity : session.originMs + Math.min(session.timeline.dueMs(sources), LIMITS.untilMs);
}

/** Nobody is holding the keys that were down where a recording stopped, or where an undo went back to. */
export function letGo({ timeline }: Session, seat: number): void {
  const { ms, players } = timeline.match;
  for (const { action } of players[seat].held) timeline.add({ ms: ms + 1, seat, action, down: false });
}

export function recordingOf({ timeline: { game, inputs, match } }: Session): Game {
  return recording(game, inputs, match);
}
