/** The games on which each style's weights are tried. They are short and hard, so that differences show quickly. */
import type { Effort } from "../src/bots/bot.ts";
import type { PlayingStyle } from "../src/bots/engines/planner.ts";
import type { Options } from "../src/modes/mode.ts";
import type { Player } from "../src/sim/state.ts";
import { EMPTY, layerAt, layerSize, stackHeight } from "../src/sim/well.ts";

export interface Trial {
  readonly mode: string;
  /** One game is played with each of these. */
  readonly games: readonly Options[];
  readonly pieces: number;
  readonly effort: Omit<Effort, "overlooked">;
  /** Higher is better. `heights` has the stack's height as each piece appeared. */
  score(player: Player, heights: readonly number[], pieces: number): number;
}

const NO_LOOKAHEAD = { previews: 0, breadth: 1 };

/** Losses are too rare to learn from, so high stacks stand in for them. Pieces never played count as a full well. */
function lowness({ well }: Player, heights: readonly number[], pieces: number): number {
  const cubes = heights.reduce((sum, height) => sum + height ** 3, 0) + (pieces - heights.length) * well.height ** 3;
  return -Math.cbrt(cubes / pieces);
}

/** Layers cleared, with a little for those that are nearly full. */
function layersMade({ well, lines }: Player): number {
  const fullness = (y: number): number => layerAt(well, y).filter((cell) => cell !== EMPTY).length / layerSize(well);
  return Array.from({ length: stackHeight(well) }, (_, y) => fullness(y) ** 16 / 2).reduce((a, b) => a + b, lines);
}

export const TRIALS: Readonly<Record<PlayingStyle, Trial>> = {
  flat: { mode: "classic", games: [{}], pieces: 2500, effort: NO_LOOKAHEAD, score: lowness },
  flatFruit: { mode: "fruit", games: [{}], pieces: 1000, effort: NO_LOOKAHEAD, score: lowness },
  solid: {
    mode: "box",
    games: [{ goal: 0 }, { goal: 0, bricks: "solid" }],
    pieces: 300,
    effort: NO_LOOKAHEAD,
    score: lowness,
  },
  solidFruit: { mode: "orchard", games: [{}], pieces: 200, effort: NO_LOOKAHEAD, score: lowness },
  wide: { mode: "can", games: [{}], pieces: 250, effort: NO_LOOKAHEAD, score: layersMade },
  attacking: {
    mode: "marathon",
    // The weakest bots use no previews, and must get by on the same weights.
    games: [{ goal: 0 }, { goal: 0, level: 20 }, { goal: 0, previews: 0 }],
    pieces: 150,
    effort: { previews: 3, breadth: 1 },
    score: (player, _heights, pieces) => player.attack / pieces,
  },
  chaining: {
    mode: "harvest",
    games: [{}],
    pieces: 200,
    effort: { previews: 2, breadth: 3 },
    score: (player, _heights, pieces) => player.attack / pieces,
  },
  digging: {
    mode: "dig",
    games: [{ goal: 1000 }],
    pieces: 200,
    effort: { previews: 2, breadth: 1 },
    score: (player, _heights, pieces) => player.dug / pieces,
  },
};
