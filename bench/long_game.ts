import { selfPlay } from "../src/bots/self_play.ts";
import { STRONGEST } from "../src/bots/strengths.ts";
import type { Game } from "../src/record/game.ts";
import { readGame } from "../src/record/read.ts";
import { recording } from "../src/record/write.ts";
import type { Input } from "../src/sim/actions.ts";

export const HOUR_MS = 60 * 60 * 1000;

/** A recording of the strongest bot, which packs far more keys and pieces into the time than a person does. */
export function longGame(lengthMs = HOUR_MS, mode = "classic"): Game {
  const game = readGame({ mode }), inputs: Input[] = [];
  const match = selfPlay(game, {
    strengths: [STRONGEST],
    pieces: Infinity,
    onInputs(pressed, { ms }) {
      inputs.push(...pressed);
      return ms < lengthMs;
    },
  });
  if (match.ms < lengthMs) throw new Error(`the bot's ${mode} game ended after ${match.ms} ms of ${lengthMs}`);
  return recording(game, inputs, match);
}
