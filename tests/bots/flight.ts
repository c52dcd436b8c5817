/** Runs a pilot through a game file tick by tick, and keeps what happened. */
import type { Bot, BotMessage, BotReply, Plan } from "../../src/bots/bot.ts";
import { createPilot } from "../../src/bots/driving/pilot.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import type { Game } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import type { Input } from "../../src/sim/actions.ts";
import type { GameEvent } from "../../src/sim/events.ts";
import type { Piece } from "../../src/sim/piece.ts";
import { startMatch } from "../../src/sim/start.ts";
import type { Match } from "../../src/sim/state.ts";
import { step } from "../../src/sim/step.ts";

export interface Flight {
  readonly game: Game;
  readonly match: Match;
  readonly inputs: Input[];
  readonly events: GameEvent[];
  readonly told: BotMessage[];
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
  const game = readGame(file), match = startMatch(game.rules, game);
  const flight: Flight = { game, match, inputs: [], events: [], told: [], plans: [], locks: [] };
  const engine = instantBot();
  let answerAtMs = 0;
  const bot: Bot = {
    ...engine,
    tell(message) {
      flight.told.push(message);
      engine.tell(structuredClone(message));
      if (message.kind !== "suggest") return;
      flight.plans.push((engine.reply as BotReply & { plan: Plan }).plan);
      answerAtMs = match.ms + answerMs;
    },
    get reply() {
      return match.ms >= answerAtMs ? engine.reply : undefined;
    },
  };
  const pilot = createPilot(game, {
    seat: 0,
    strength,
    bot,
    onForfeit(_seat, cause) {
      throw new Error(cause);
    },
  });
  while (match.status === "playing" && match.players[0].pieces < pieces) {
    beforeTick?.(match);
    const wakeMs = pilot.wakeMs(match), inputs = pilot.inputs(match);
    if (inputs.length > 0 && wakeMs > match.ms + 1) throw new Error(`pressed at ${match.ms + 1}, before ${wakeMs}`);
    flight.inputs.push(...inputs);
    flight.events.push(...step(match, game.rules, inputs));
  }
  flight.locks.push(...flight.events.flatMap((event) => event.kind === "lock" && event.seat === 0 ? event.piece : []));
  return flight;
}
