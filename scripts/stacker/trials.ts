/** The drills on which each of the stacker's styles is tuned. They are hard, so that differences show quickly. */
import type { StackerStyle } from "../../src/bots/engines/stacker/styles.ts";
import type { Options } from "../../src/modes/mode.ts";
import { mean } from "../bot_games.ts";
import type { Drill } from "./drill.ts";

export interface StackerTrial {
  readonly mode: string;
  /** One drill is played with each of these. */
  readonly games: readonly Options[];
  readonly pieces: number;
  /** Higher is better. */
  score(drill: Drill): number;
}

/** Losses are too rare to learn from, so high stacks stand in for them. */
function lowness({ heights }: Drill): number {
  return -Math.cbrt(mean(heights.map((height) => height ** 3)));
}

const CAN_LAYER = 100;

/** Layers cleared, less a little for the height that it took. */
function layersMade({ clearedCells, heights }: Drill): number {
  return clearedCells / CAN_LAYER - mean(heights) / 3;
}

function boxes(pieces: number, ...games: [size: number, height: number, bricks: string][]): StackerTrial {
  return {
    mode: "box",
    games: games.map(([size, height, bricks]) => ({ size, height, bricks })),
    pieces,
    score: lowness,
  };
}

export const STACKER_TRIALS: Readonly<Record<StackerStyle, StackerTrial>> = {
  flat: { mode: "classic", games: [{}], pieces: 10_000, score: lowness },
  flatFruit: { mode: "fruit", games: [{}], pieces: 4000, score: lowness },
  solidFruit: { mode: "orchard", games: [{}, { size: 4, bricks: "all" }], pieces: 400, score: lowness },
  can: { mode: "can", games: [{}], pieces: 400, score: layersMade },
  narrowBox: boxes(2000, [3, 6, "soma"], [3, 6, "soma"], [3, 6, "flat"], [3, 7, "all"]),
  box: boxes(1000, [5, 8, "all"], [5, 8, "all"], [4, 7, "solid"]),
  wideBox: boxes(500, [8, 8, "all"], [9, 7, "solid"]),
};
