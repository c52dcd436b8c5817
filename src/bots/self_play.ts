/** A match with a bot in every seat, run with no clock. */
import type { Input } from "../sim/actions.ts";
import { startMatch } from "../sim/start.ts";
import type { Match } from "../sim/state.ts";
import { step } from "../sim/step.ts";
import { createPilot } from "./pilot.ts";
import type { BotGame, Thinker } from "./question.ts";
import { thinkNow } from "./think.ts";

export interface SelfPlay {
  /** One for each seat. */
  readonly strengths: readonly number[];
  /** Stops once any seat has locked this many. */
  readonly pieces: number;
  readonly think?: Thinker;
  /** Hears the inputs of each tick that had any, once it has run. Answers false to stop the game there. */
  onInputs?(inputs: readonly Input[], match: Match): boolean;
}

export function selfPlay(game: BotGame, { strengths, pieces, think = thinkNow, onInputs }: SelfPlay): Match {
  const match = startMatch(game.rules, { seed: game.seed, players: [] });
  const pilots = match.players.map((_, seat) => createPilot(game, seat, strengths[seat], think));
  while (match.status === "playing" && match.players.every((player) => player.pieces < pieces)) {
    const inputs: Input[] = [];
    for (const pilot of pilots) for (const input of pilot.inputs(match)) inputs.push(input);
    step(match, game.rules, inputs);
    if (inputs.length > 0 && onInputs?.(inputs, match) === false) break;
  }
  return match;
}
