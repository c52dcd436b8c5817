/** `deno task tune STYLE [GENERATIONS]`: improves one style's weights by the cross-entropy method, and saves them. */
import { instantBot } from "../src/bots/engines/engine.ts";
import { selfPlay } from "../src/match/self_play.ts";
import { STRONGEST } from "../src/bots/strengths.ts";
import { createPlanner, type Planner, type PlayingStyle, type Weights } from "../src/bots/engines/planner.ts";
import { findName, wholeNumber } from "../src/record/bad_input.ts";
import { createRandom } from "../src/sim/random.ts";
import { FIRST_TUNING_SEED, gameOf, mean } from "./bot_games.ts";
import { breed, type NamedWeights } from "./breed.ts";
import { type Trial, TRIALS } from "./tune_trials.ts";

const WEIGHTS_FILE = new URL("../src/bots/engines/weights.json", import.meta.url);
/** The games that decide whether the new weights are kept. */
const CHECK_SEEDS = Array.from({ length: 16 }, (_, i) => 2 * FIRST_TUNING_SEED + i);

function readWeights(): Record<PlayingStyle, NamedWeights> {
  return JSON.parse(Deno.readTextFileSync(WEIGHTS_FILE));
}

function score(trial: Trial, weights: NamedWeights, seed: number): number {
  return mean(trial.games.map((options) => {
    const game = gameOf(trial.mode, options, seed);
    const planner = createPlanner(game.rules, weights as unknown as Weights);
    const search: Planner["search"] = (question) => {
      const previews = question.previews.slice(0, trial.effort.previews), effort = { ...trial.effort, overlooked: 0 };
      return planner.search({ ...question, previews, effort });
    };
    const { match } = selfPlay(game, {
      strengths: [STRONGEST],
      pieces: trial.pieces,
      newBot: () => instantBot(() => ({ ...planner, search })),
    });
    return trial.score(match.players[0], trial.pieces);
  }));
}

const style = findName("style", Deno.args[0], Object.keys(TRIALS) as PlayingStyle[]), trial = TRIALS[style];
const start = readWeights()[style], generations = wholeNumber(Number(Deno.args[1] ?? 10), 1, 10_000);
const scoreIn = (weights: NamedWeights, generation: number): number =>
  score(trial, weights, FIRST_TUNING_SEED + generation);
const tuned = breed(start, scoreIn, generations, createRandom(FIRST_TUNING_SEED, 0));
const [before, after] = [start, tuned].map((weights) => mean(CHECK_SEEDS.map((seed) => score(trial, weights, seed))));
console.log(`${style}: ${before.toFixed(3)} before, ${after.toFixed(3)} after; ${after > before ? "" : "not "}saved`);
if (after > before) {
  Deno.writeTextFileSync(WEIGHTS_FILE, `${JSON.stringify({ ...readWeights(), [style]: tuned }, null, 2)}\n`);
}
