/** The engine's speed in each mode, on the recorded games. Iterations a second are thousands of ticks a second. */
import { runUntil, startGame } from "../src/match/run.ts";
import { RECORDED_GAMES } from "../tests/support/recorded_games.ts";

const TICKS = 1000;

for (const { name, game } of RECORDED_GAMES.filter(({ name }) => !name.startsWith("held-"))) {
  let match = startGame(game);
  Deno.bench(name, { group: `${TICKS} ticks`, baseline: name === "fruit" }, () => {
    if (match.ms + TICKS > game.until) match = startGame(game);
    runUntil(match, game.rules, game.inputs, match.ms + TICKS);
  });
}
