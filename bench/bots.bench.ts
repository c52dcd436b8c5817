/** What the strongest bot's play costs in each mode. */
import { gameOf } from "../scripts/bot_games.ts";
import { STRONGEST } from "../src/bots/strengths.ts";
import { selfPlay } from "../src/match/self_play.ts";

const PIECES = 20;

for (const mode of ["classic", "fruit", "box", "can", "orchard", "marathon"]) {
  const game = gameOf(mode, {}, 1);
  Deno.bench(`${PIECES} pieces of ${mode}`, () => void selfPlay(game, { strengths: [STRONGEST], pieces: PIECES }));
}
