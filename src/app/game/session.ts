/** A match run against the wall clock, with its inputs kept. Frame rate plays no part in it. */
import type { Pilot } from "../../bots/pilot.ts";
import { type Game, LIMITS } from "../../record/game.ts";
import { type Listener, runUntil, startGame } from "../../match/run.ts";
import { recording } from "../../record/write.ts";
import type { Action, Input } from "../../sim/actions.ts";
import type { GameEvent } from "../../sim/events.ts";
import type { Match } from "../../sim/state.ts";
import { nextChangeMs } from "../../sim/step.ts";
import { isShowing } from "../../view/show.ts";
import { count, type Counter, createCounter } from "./counter.ts";

export interface Session {
  readonly game: Game;
  readonly match: Match;
  readonly inputs: Input[];
  /** The bots among its players. */
  pilots: readonly Pilot[];
  /** No more ticks run, though the clock goes on so that effects can finish. */
  stopped: boolean;
  readonly counters: readonly Counter[];
  /** The wall time at which the game's clock read 0. A pause moves it on. */
  originMs: number;
  /** The game's clock, with its fraction. */
  clockMs: number;
  recent: GameEvent[];
}

/** Runs the ticks through `ms`, and answers what happened in them. */
function runTo({ game: { rules }, match, inputs, counters, pilots }: Session, ms: number): GameEvent[] {
  const events: GameEvent[] = [];
  const listen = (event: GameEvent): void => {
    events.push(event);
    count(counters[event.seat], rules, match.players[event.seat], event);
  };
  while (match.ms < ms && match.status === "playing") {
    for (const pilot of pilots) inputs.push(...pilot.inputs(match));
    runUntil(match, rules, inputs, pilots.length > 0 ? match.ms + 1 : ms, listen);
  }
  return events;
}

/** Plays on from where `game` ends, which for a new game is its start. `listen` hears all up to there. */
export function startSession(game: Game, wallMs: number, pilots: readonly Pilot[] = [], listen?: Listener): Session {
  const opening: GameEvent[] = [];
  const match = startGame(game, (event) => opening.push(event));
  const counters = match.players.map(createCounter);
  for (const event of opening) count(counters[event.seat], game.rules, match.players[event.seat], event);
  const inputs = game.inputs.filter((input) => input.ms <= game.until);
  const session: Session = {
    game,
    match,
    inputs,
    pilots: [],
    stopped: false,
    counters,
    originMs: 0,
    clockMs: 0,
    recent: [],
  };
  for (const event of [...opening, ...runTo(session, game.until)]) listen?.(event);
  Object.assign(session, { pilots, clockMs: match.ms });
  resumeSession(session, wallMs);
  // Nobody is holding the keys that were down when the recording stopped.
  match.players.forEach(({ held }, seat) => held.forEach(({ action }) => addInput(session, seat, action, false)));
  return session;
}

/** Runs every tick that is due, and answers what happened in them. */
export function advanceSession(session: Session, wallMs: number): GameEvent[] {
  const clockMs = session.clockMs = Math.max(session.clockMs, wallMs - session.originMs);
  const events = session.stopped ? [] : runTo(session, Math.min(Math.floor(clockMs), LIMITS.untilMs));
  session.recent = [...session.recent, ...events].filter((event) => isShowing(event, clockMs));
  return events;
}

/** Over, or as long as a game file can hold. */
export function isAtEnd({ match }: Session): boolean {
  return match.status !== "playing" || match.ms >= LIMITS.untilMs;
}

/** Gives the input to the tick in progress. */
export function addInput(session: Session, seat: number, action: Action, down: boolean): void {
  if (!isAtEnd(session)) session.inputs.push({ ms: session.match.ms + 1, seat, action, down });
}

function hasInputWaiting({ inputs, match, stopped }: Session): boolean {
  return !stopped && match.status === "playing" && (inputs.at(-1)?.ms ?? 0) > match.ms;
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
  const { match, game, pilots, originMs } = session;
  if (hasInputWaiting(session) || isAtEnd(session)) return originMs + match.ms + 1;
  return originMs + Math.min(nextChangeMs(match, game.rules), ...pilots.map((pilot) => pilot.wakeMs(match)));
}

export function recordingOf({ game, inputs, match }: Session): Game {
  return recording(game, inputs, match);
}
