/** A match run against the wall clock, with its inputs kept. Frame rate plays no part in it. */
import type { Game } from "../../record/game.ts";
import { runUntil, startGame } from "../../record/run.ts";
import { recording } from "../../record/write.ts";
import type { Action, Input } from "../../sim/actions.ts";
import type { GameEvent } from "../../sim/events.ts";
import type { Match } from "../../sim/state.ts";
import { nextChangeMs } from "../../sim/step.ts";
import { isShowing } from "../../view/show.ts";
import { count, type Counter, createCounter } from "./tally.ts";

export interface Session {
  readonly game: Game;
  match: Match;
  inputs: Input[];
  readonly counters: readonly Counter[];
  /** The wall time at which the game's clock read 0. A pause moves it on. */
  originMs: number;
  /** The game's clock, with its fraction. */
  clockMs: number;
  recent: GameEvent[];
}

/** Runs the ticks through `ms`, and answers what happened in them. */
function runTo({ game: { rules }, match, inputs, counters }: Session, ms: number): GameEvent[] {
  const events: GameEvent[] = [];
  runUntil(match, rules, inputs, ms, (event) => {
    events.push(event);
    count(counters[event.seat], rules, match.players[event.seat], event);
  });
  return events;
}

/** Plays on from where `game` ends, which for a new game is its start. */
export function startSession(game: Game, wallMs: number): Session {
  const opening: GameEvent[] = [];
  const match = startGame(game, (event) => opening.push(event));
  const counters = match.players.map(createCounter);
  for (const event of opening) count(counters[event.seat], game.rules, match.players[event.seat], event);
  const inputs = game.inputs.filter((input) => input.ms <= game.until);
  const session: Session = { game, match, inputs, counters, originMs: 0, clockMs: 0, recent: [] };
  runTo(session, game.until);
  continueFromMatch(session, wallMs);
  return session;
}

/** Sets the clock by the match, and lets go of any key that is down in it: nobody is holding that key now. */
export function continueFromMatch(session: Session, wallMs: number): void {
  session.clockMs = session.match.ms;
  session.recent = [];
  resumeSession(session, wallMs);
  session.match.players.forEach(({ held }, seat) =>
    held.forEach(({ action }) => addInput(session, seat, action, false))
  );
}

/** Runs every tick that is due, and answers what happened in them. */
export function advanceSession(session: Session, wallMs: number): GameEvent[] {
  const clockMs = session.clockMs = Math.max(session.clockMs, wallMs - session.originMs);
  const events = runTo(session, Math.floor(clockMs));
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

export function recordingOf({ game, inputs, match }: Session): Game {
  return recording(game, inputs, match);
}
