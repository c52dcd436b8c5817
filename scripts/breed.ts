/** Improves a few dozen weights by the cross-entropy method. */
import { type Random, roll } from "../src/sim/random.ts";
import { mean } from "./bot_games.ts";

export type NamedWeights = Record<string, number>;

const POPULATION = 32;
const ELITE = 8;
/** How far a weight is varied, as a share of its size. It keeps its sign, and 0 stays 0: the style does not use it. */
const SPREAD = 0.35;

function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - roll(random))) * Math.cos(2 * Math.PI * roll(random));
}

function mapWeights(weights: NamedWeights, change: (weight: number, name: string) => number): NamedWeights {
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, change(weight, name)]));
}

/** All of one generation are scored on the same games. */
export function breed(
  start: NamedWeights,
  score: (weights: NamedWeights, generation: number) => number,
  generations: number,
  random: Random,
): NamedWeights {
  let centre = start;
  for (let generation = 0; generation < generations; generation++) {
    const tried = Array.from({ length: POPULATION }, () => {
      const powers = mapWeights(centre, () => SPREAD * gaussian(random));
      return {
        powers,
        score: score(mapWeights(centre, (weight, name) => weight * Math.exp(powers[name])), generation),
      };
    }).sort((a, b) => b.score - a.score);
    centre = mapWeights(
      centre,
      (weight, name) => weight * Math.exp(mean(tried.slice(0, ELITE).map(({ powers }) => powers[name]))),
    );
    console.log(`generation ${generation + 1}: mean score ${mean(tried.map(({ score }) => score)).toFixed(3)}`);
  }
  return mapWeights(centre, Math.round);
}
