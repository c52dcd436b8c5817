/** The engine's speed in each mode, on the recorded games. Iterations a second are game seconds a second. */
import { createTimeline } from "../src/match/timeline.ts";
import { RECORDED_GAMES } from "../tests/support/recorded_games.ts";

const TICKS = 1000;

for (const { name, game } of RECORDED_GAMES.filter(({ name }) => !name.startsWith("held-"))) {
  const timeline = createTimeline(game, { keeps: "inputs" });
  Deno.bench(name, { group: `${TICKS} ticks`, baseline: name === "fruit" }, () => {
    if (timeline.match.ms + TICKS > game.until) timeline.seek(0);
    timeline.play(timeline.match.ms + TICKS);
  });
}
