import { selfPlay } from "../src/match/self_play.ts";
import { STRONGEST } from "../src/bots/strengths.ts";
import type { Game } from "../src/record/game.ts";
import { readGame } from "../src/record/read.ts";
import { recording } from "../src/record/write.ts";

export const HOUR_MS = 60 * 60 * 1000;

/** A recording of the strongest bot, which packs far more keys and pieces into the time than a person does. */
export function longGame(lengthMs = HOUR_MS, mode = "classic"): Game {
  const { game, inputs, match } = selfPlay(readGame({ mode }), {
    strengths: [STRONGEST],
    pieces: Infinity,
    records: true,
    stopsAt: ({ match }) => match.ms >= lengthMs,
  });
  if (match.ms < lengthMs) throw new Error(`the bot's ${mode} game ended after ${match.ms} ms of ${lengthMs}`);
  return recording(game, inputs, match);
}
