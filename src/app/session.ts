/** A match run against the wall clock, with its inputs kept. Frame rate plays no part in it. */
import type { Game } from "../record/game.ts";
import { runUntil, startGame } from "../record/run.ts";
import type { Action, Input } from "../sim/actions.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Match } from "../sim/state.ts";
import { nextChangeMs } from "../sim/step.ts";
import { isShowing } from "../view/show.ts";

export interface Session {
  readonly game: Game;
  readonly match: Match;
  readonly inputs: Input[];
  /** The wall time at which the game's clock read 0. A pause moves it on. */
  originMs: number;
  /** The game's clock, with its fraction. */
  clockMs: number;
  recent: GameEvent[];
}

export function startSession(game: Game, wallMs: number): Session {
  return { game, match: startGame(game), inputs: [], originMs: wallMs, clockMs: 0, recent: [] };
}

/** Runs every tick that is due, and answers what happened in them. */
export function advanceSession(session: Session, wallMs: number): GameEvent[] {
  const events: GameEvent[] = [];
  const clockMs = session.clockMs = Math.max(session.clockMs, wallMs - session.originMs);
  runUntil(session.match, session.game.rules, session.inputs, Math.floor(clockMs), (event) => events.push(event));
  session.recent = [...session.recent, ...events].filter((event) => isShowing(event, clockMs));
  return events;
}

/** Gives the input to the tick in progress. */
export function addInput(session: Session, seat: number, action: Action, down: boolean): void {
  if (session.match.status === "playing") session.inputs.push({ ms: session.match.ms + 1, seat, action, down });
}

function hasInputWaiting({ inputs, match }: Session): boolean {
  return match.status === "playing" && (inputs.at(-1)?.ms ?? 0) > match.ms;
}

/** Finishes the tick in progress if it has inputs, so that none is left to act after a pause. */
export function flushInputs(session: Session): GameEvent[] {
  if (!hasInputWaiting(session)) return [];
  session.clockMs = session.match.ms + 1;
  return advanceSession(session, -Infinity);
}

/** Carries on from `wallMs` as if no time had passed since the last advance. */
export function resumeSession(session: Session, wallMs: number): void {
  session.originMs = wallMs - session.clockMs;
}

/** The wall time at which the match next needs to run. */
export function sessionWakeMs(session: Session): number {
  const { match, game } = session;
  return session.originMs + (hasInputWaiting(session) ? match.ms + 1 : nextChangeMs(match, game.rules));
}
