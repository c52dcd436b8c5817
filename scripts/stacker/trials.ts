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

const ORCHARD_LAYER = 25, CAN_LAYER = 100;

/** Fruit in runs pays far more than in full layers, which the lowest stack would go for. */
function fruitPicked(drill: Drill): number {
  return lowness(drill) + 2 * mean(drill.clears.map((cells) => cells < ORCHARD_LAYER ? cells : 0));
}

/** Layers cleared, less a little for the height that it took. */
function layersMade({ clears, heights }: Drill): number {
  return mean(clears) * clears.length / CAN_LAYER - mean(heights) / 3;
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
  solidFruit: { mode: "orchard", games: [{}, { bricks: "all" }], pieces: 300, score: fruitPicked },
  can: { mode: "can", games: [{}], pieces: 400, score: layersMade },
  narrowBox: boxes(2000, [3, 6, "soma"], [3, 6, "soma"], [3, 6, "flat"], [3, 7, "all"]),
  box: boxes(1000, [5, 8, "all"], [5, 8, "all"], [4, 7, "solid"]),
  wideBox: boxes(500, [8, 8, "all"], [9, 7, "solid"]),
};
