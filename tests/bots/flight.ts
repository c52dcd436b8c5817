/** Runs a pilot through a game file tick by tick, and keeps what happened. */
import { createPilot, type Plan, type Thinker, thinkNow } from "../../src/bots/pilot.ts";
import type { Game } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import { startGame } from "../../src/match/run.ts";
import type { Input } from "../../src/sim/actions.ts";
import type { GameEvent } from "../../src/sim/events.ts";
import type { Piece } from "../../src/sim/piece.ts";
import type { Match } from "../../src/sim/state.ts";
import { step } from "../../src/sim/step.ts";

export interface Flight {
  readonly game: Game;
  readonly match: Match;
  readonly inputs: Input[];
  readonly events: GameEvent[];
  readonly plans: Plan[];
  readonly locks: Piece[];
}

interface Conditions {
  readonly strength?: number;
  /** How many ticks each answer takes. */
  readonly answerMs?: number;
  readonly beforeTick?: (match: Match) => void;
}

/** Plays seat 0 until `pieces` have locked. It fails if the pilot ever presses before it said that it might. */
export function fly(
  file: unknown,
  pieces: number,
  { strength = 5, answerMs = 0, beforeTick }: Conditions = {},
): Flight {
  const game = readGame(file), match = startGame(game);
  const flight: Flight = { game, match, inputs: [], events: [], plans: [], locks: [] };
  const answers = new Map<number, () => void>();
  const think: Thinker = (question) => {
    const answer = thinkNow(structuredClone(question)), thought = answerMs === 0 ? answer : {};
    flight.plans.push(answer.plan!);
    answers.set(match.ms + answerMs, () => thought.plan = answer.plan);
    return thought;
  };
  const pilot = createPilot(game, 0, strength, think);
  while (match.status === "playing" && match.players[0].pieces < pieces) {
    answers.get(match.ms)?.();
    beforeTick?.(match);
    const wakeMs = pilot.wakeMs(match), inputs = pilot.inputs(match);
    if (inputs.length > 0 && wakeMs > match.ms + 1) throw new Error(`pressed at ${match.ms + 1}, before ${wakeMs}`);
    flight.inputs.push(...inputs);
    flight.events.push(...step(match, game.rules, inputs));
  }
  flight.locks.push(...flight.events.flatMap((event) => event.kind === "lock" && event.seat === 0 ? event.piece : []));
  return flight;
}
