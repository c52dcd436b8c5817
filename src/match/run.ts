import type { Game } from "../record/game.ts";
import type { Match } from "../sim/state.ts";
import { createTimeline, type Listener } from "./timeline.ts";

/** The match as a game file leaves it. */
export function runGame(game: Game, listen?: Listener): Match {
  const timeline = createTimeline(game, { keeps: "inputs" });
  for (const event of timeline.firstEvents) listen?.(event, timeline.match);
  timeline.play(game.until, { listen });
  return timeline.match;
}
