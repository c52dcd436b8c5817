/** `deno task tune STYLE [GENERATIONS]`: improves one style's weights by the cross-entropy method, and saves them. */
import { instantBot } from "../src/bots/engines/engine.ts";
import { selfPlay } from "../src/match/self_play.ts";
import { STRONGEST } from "../src/bots/strengths.ts";
import { createPlanner, type Planner, type PlayingStyle, type Weights } from "../src/bots/engines/planner.ts";
import { findName, wholeNumber } from "../src/record/bad_input.ts";
import { createRandom, type Random, roll } from "../src/sim/random.ts";
import { stackHeight } from "../src/sim/well.ts";
import { FIRST_TUNING_SEED, gameOf, mean } from "./bot_games.ts";
import { type Trial, TRIALS } from "./tune_trials.ts";

type Values = Record<string, number>;

const WEIGHTS_FILE = new URL("../src/bots/engines/weights.json", import.meta.url);
const POPULATION = 32;
const ELITE = 8;
/**
 * How far a weight is varied, as a share of its size, in the first generation and by the last. A weight of 0 stays 0:
 * the style does not use it.
 */
const FIRST_SPREAD = 0.4, LAST_SPREAD = 0.15;
const LEAST_SPREAD = 4;
/** The games that decide whether the new weights are kept. */
const CHECK_SEEDS = Array.from({ length: 16 }, (_, i) => 2 * FIRST_TUNING_SEED + i);

function readWeights(): Record<PlayingStyle, Values> {
  return JSON.parse(Deno.readTextFileSync(WEIGHTS_FILE));
}

function mapValues(values: Values, change: (value: number, name: string) => number): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value, name)]));
}

function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - roll(random))) * Math.cos(2 * Math.PI * roll(random));
}

function score(trial: Trial, weights: Values, seed: number): number {
  return mean(trial.games.map((options) => {
    const game = gameOf(trial.mode, options, seed), heights: number[] = [];
    const planner = createPlanner(game.rules, weights as unknown as Weights);
    const search: Planner["search"] = (question) => {
      heights.push(stackHeight(question.well));
      const previews = question.previews.slice(0, trial.effort.previews), effort = { ...trial.effort, overlooked: 0 };
      return planner.search({ ...question, previews, effort });
    };
    const { match } = selfPlay(game, {
      strengths: [STRONGEST],
      pieces: trial.pieces,
      newBot: () => instantBot(() => ({ ...planner, search })),
    });
    return trial.score(match.players[0], heights, trial.pieces);
  }));
}

function tune(trial: Trial, start: Values, generations: number): Values {
  const random = createRandom(FIRST_TUNING_SEED, 0);
  let centre = start;
  for (let generation = 0; generation < generations; generation++) {
    const spread = FIRST_SPREAD + (LAST_SPREAD - FIRST_SPREAD) * generation / generations;
    const tried = Array.from({ length: POPULATION }, () => {
      const weights = mapValues(centre, (value, name) => {
        return start[name] && Math.round(value + gaussian(random) * Math.max(LEAST_SPREAD, spread * Math.abs(value)));
      });
      return { weights, score: score(trial, weights, FIRST_TUNING_SEED + generation) };
    }).sort((a, b) => b.score - a.score);
    centre = mapValues(
      centre,
      (_, name) => Math.round(mean(tried.slice(0, ELITE).map(({ weights }) => weights[name]))),
    );
    console.log(`generation ${generation + 1}: mean score ${mean(tried.map(({ score }) => score)).toFixed(3)}`);
  }
  return centre;
}

const style = findName("style", Deno.args[0], Object.keys(TRIALS) as PlayingStyle[]), trial = TRIALS[style];
const start = readWeights()[style], tuned = tune(trial, start, wholeNumber(Number(Deno.args[1] ?? 10), 1, 10_000));
const [before, after] = [start, tuned].map((weights) => mean(CHECK_SEEDS.map((seed) => score(trial, weights, seed))));
console.log(`${style}: ${before.toFixed(3)} before, ${after.toFixed(3)} after; ${after > before ? "" : "not "}saved`);
if (after > before) {
  Deno.writeTextFileSync(WEIGHTS_FILE, `${JSON.stringify({ ...readWeights(), [style]: tuned }, null, 2)}\n`);
}
