/** The games on which each style's weights are tried. They are short and hard, so that differences show quickly. */
import type { Effort } from "../src/bots/bot.ts";
import type { PlayingStyle } from "../src/bots/engines/planner.ts";
import type { Options } from "../src/modes/mode.ts";
import type { Player } from "../src/sim/state.ts";

export interface Trial {
  readonly mode: string;
  /** One game is played with each of these. */
  readonly games: readonly Options[];
  readonly pieces: number;
  readonly effort: Omit<Effort, "overlooked">;
  /** Higher is better. */
  score(player: Player, pieces: number): number;
}

export const TRIALS: Readonly<Record<PlayingStyle, Trial>> = {
  attacking: {
    mode: "marathon",
    // The weakest bots use no previews, and must get by on the same weights.
    games: [{ goal: 0 }, { goal: 0, level: 20 }, { goal: 0, previews: 0 }],
    pieces: 150,
    effort: { previews: 3, breadth: 1 },
    score: (player, pieces) => player.attack / pieces,
  },
  chaining: {
    mode: "harvest",
    games: [{}],
    pieces: 200,
    effort: { previews: 2, breadth: 3 },
    score: (player, pieces) => player.attack / pieces,
  },
  digging: {
    mode: "dig",
    games: [{ goal: 1000 }],
    pieces: 200,
    effort: { previews: 2, breadth: 1 },
    score: (player, pieces) => player.dug / pieces,
  },
};
