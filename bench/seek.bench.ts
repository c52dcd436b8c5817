/** Jumping about in an hour-long game. */
import { indexGame, seek } from "../src/match/seek.ts";
import { below, createRandom } from "../src/sim/random.ts";
import { longGame } from "./long_game.ts";

const game = longGame(), timeline = indexGame(game), random = createRandom(1, 0);
const { endMs, gapMs } = timeline;

Deno.bench("to any moment", { group: "a seek in an hour", baseline: true }, () => {
  seek(timeline, below(random, endMs));
});

Deno.bench("to the tick before a snapshot, the worst case", { group: "a seek in an hour" }, () => {
  seek(timeline, below(random, Math.floor(endMs / gapMs)) * gapMs + gapMs - 1);
});

Deno.bench("indexing an hour, once on opening", { n: 3, warmup: 1 }, () => {
  indexGame(game);
});
