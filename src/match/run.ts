/** Plays a game's inputs into a match. */
import type { Input } from "../sim/actions.ts";
import type { GameEvent } from "../sim/events.ts";
import type { Rules } from "../sim/rules.ts";
import { startMatch } from "../sim/start.ts";
import type { Match } from "../sim/state.ts";
import { step } from "../sim/step.ts";
import type { Game } from "../record/game.ts";

export type Listener = (event: GameEvent) => void;

const NO_INPUTS: readonly Input[] = [];

/** The index of the first input later than `ms`. */
export function firstAfter(inputs: readonly Input[], ms: number): number {
  let low = 0, high = inputs.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (inputs[middle].ms <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function startGame(game: Game, listen?: Listener): Match {
  const events: GameEvent[] = [];
  const match = startMatch(game.rules, game, game.inputs.slice(0, firstAfter(game.inputs, 0)), events);
  if (listen) events.forEach(listen);
  return match;
}

/** Runs every tick through `untilMs`, or to the game's end. */
export function runUntil(
  match: Match,
  rules: Rules,
  inputs: readonly Input[],
  untilMs: number,
  listen?: Listener,
): void {
  let next = firstAfter(inputs, match.ms);
  while (match.ms < untilMs && match.status === "playing") {
    const first = next;
    while (next < inputs.length && inputs[next].ms === match.ms + 1) next++;
    const events = step(match, rules, next > first ? inputs.slice(first, next) : NO_INPUTS);
    if (listen) events.forEach(listen);
  }
}

export function runGame(game: Game, listen?: Listener): Match {
  const match = startGame(game, listen);
  runUntil(match, game.rules, game.inputs, game.until, listen);
  return match;
}
