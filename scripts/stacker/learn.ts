/**
 * Learns a box's weights by temporal differences. A stack should be worth its own danger and, a little discounted, the
 * worth of the stack after the next brick. Only differences between a brick's rival spots are fitted, as they alone
 * decide a move, and the rivals are tried on the same next bricks, so that most of the luck cancels.
 */
import { bitLength } from "../../src/bots/engines/bits.ts";
import { type Outlook, placesOfBest, type Site } from "../../src/bots/engines/stacker/outlook.ts";
import {
  JUDGED_NOW,
  reliefOutlook,
  type ReliefWeights,
  valueOfSurvey,
  vectorOf,
} from "../../src/bots/engines/stacker/relief.ts";
import { shortlist } from "../../src/bots/engines/stacker/shortlist.ts";
import { slidSpots } from "../../src/bots/engines/stacker/slides.ts";
import type { Stamp } from "../../src/bots/engines/stacker/stamps.ts";
import { blankSurvey, MEASURE_COUNT, MEASURES, surveyStack } from "../../src/bots/engines/stacker/survey.ts";
import { below, pick, type Random, roll } from "../../src/sim/random.ts";
import type { Rules } from "../../src/sim/rules.ts";
import { mean } from "../bot_games.ts";
import { dealerOf, emptySite, peakOf, siteAfter } from "./drill.ts";

const BRICKS_A_ROUND = 1200;
/** The best spots that are compared, beside one drawn from the rest, and the next bricks that each is tried on. */
const RIVALS = 3, NEXT_BRICKS = 2;
/** The share of moves that go to any of the rivals, so that bad stacks are met too. */
const STRAYING = 0.1;
const DISCOUNT = 0.9;
/** The danger of a column that touches the ceiling, by how much each layer of room divides it, and a loss. */
const DANGER = 1000, EASING = 1.65, LOSS = 3000;
/** How much of the earlier rounds' curvature is kept, and what holds back a step for a pattern seldom seen. */
const MEMORY = 0.7, RIDGE = 30;
const SWEEPS = 60;

/** The normal equations of least squares. */
interface Fit {
  readonly curvature: Float64Array[];
  readonly slope: Float64Array;
}

interface Rival {
  readonly site: Site;
  /** In the order of the weights. */
  readonly amounts: Float64Array;
  readonly error: number;
}

function dangerOf(site: Site): number {
  const dangerAt = (height: number): number => DANGER * EASING ** (height - site.ceiling);
  return dangerAt(peakOf(site)) +
    site.stack.reduce((sum, cells) => sum + dangerAt(bitLength(cells)), 0) / site.stack.length;
}

function rivalOf(site: Site, vector: Float64Array, outlook: Outlook, nextBricks: (readonly Stamp[])[]): Rival {
  const survey = blankSurvey(site), amounts = new Float64Array(vector.length);
  surveyStack(site, survey);
  amounts.set(survey.amounts);
  for (const pattern of survey.patterns) amounts[MEASURE_COUNT + pattern]++;
  const value = valueOfSurvey(survey, vector),
    onward = nextBricks.map((stamps) => {
      const values = outlook.valuesOf(site, outlook.spotsNext(site, stamps));
      return values.length > 0 ? Math.max(...values) : value - LOSS;
    });
  return { site, amounts, error: DISCOUNT * mean(onward) - dangerOf(site) - value };
}

function addDifferences({ curvature, slope }: Fit, rivals: readonly Rival[]): void {
  const differing: number[] = [], meanError = mean(rivals.map(({ error }) => error));
  for (let i = 0; i < slope.length; i++) {
    if (rivals.some(({ amounts }) => amounts[i] !== rivals[0].amounts[i])) differing.push(i);
  }
  const means = differing.map((i) => mean(rivals.map(({ amounts }) => amounts[i])));
  for (const { amounts, error } of rivals) {
    const offsets = differing.map((i, at) => amounts[i] - means[at]);
    differing.forEach((i, at) => {
      slope[i] += offsets[at] * (error - meanError);
      for (let other = 0; other < differing.length; other++) {
        curvature[i][differing[other]] += offsets[at] * offsets[other];
      }
    });
  }
}

/** By Gauss and Seidel's method. */
function stepFor({ curvature, slope }: Fit): Float64Array {
  const step = new Float64Array(slope.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    curvature.forEach((row, i) => {
      let rest = slope[i];
      for (let j = 0; j < row.length; j++) if (j !== i) rest -= row[j] * step[j];
      step[i] = rest / (row[i] + RIDGE);
    });
  }
  return step;
}

/** Answers a function that plays one more brick of a game, and adds what it shows to the fit. */
function pupilOf(rules: Rules, vector: Float64Array, random: Random): (fit: Fit) => void {
  const deal = dealerOf(rules, random), outlook = reliefOutlook(vector);
  let site = emptySite(rules);
  return (fit) => {
    const spots = shortlist(site, slidSpots(site, deal()), JUDGED_NOW),
      ranked = placesOfBest(outlook.valuesOf(site, spots), 6 * RIVALS);
    if (ranked.length === 0) return void (site = emptySite(rules));
    const outsider = ranked.length > RIVALS ? [ranked[RIVALS + below(random, ranked.length - RIVALS)]] : [];
    const nextBricks = Array.from({ length: NEXT_BRICKS }, deal);
    const rivals = [...ranked.slice(0, RIVALS), ...outsider].map((place) =>
      rivalOf(siteAfter(site, spots[place]), vector, outlook, nextBricks)
    );
    addDifferences(fit, rivals);
    site = (roll(random) < STRAYING ? pick(random, rivals) : rivals[0]).site;
  };
}

/** Plays the games side by side, and answers the mean of the weights over the later half of the rounds. */
export function learnRelief(
  games: readonly Rules[],
  start: ReliefWeights,
  rounds: number,
  random: Random,
): ReliefWeights {
  const vector = vectorOf(start), history: Float64Array[] = [];
  const pupils = games.map((rules) => pupilOf(rules, vector, random));
  const fit = {
    curvature: Array.from(vector, () => new Float64Array(vector.length)),
    slope: new Float64Array(vector.length),
  };
  for (let round = 0, roundsInFit = 1; round < rounds; round++, roundsInFit = 1 + MEMORY * roundsInFit) {
    for (let brick = 0; brick < BRICKS_A_ROUND; brick++) pupils[brick % pupils.length](fit);
    stepFor(fit).forEach((change, i) => vector[i] += roundsInFit * change);
    history.push(vector.slice());
    fit.slope.fill(0);
    for (const row of fit.curvature) for (let i = 0; i < row.length; i++) row[i] *= MEMORY;
  }
  const learned = Array.from(vector, (_, i) => Math.round(mean(history.slice(rounds >> 1).map((past) => past[i]))));
  const measures = Object.fromEntries(Object.entries(MEASURES).map(([name, i]) => [name, learned[i]]));
  return { measures: measures as ReliefWeights["measures"], patterns: learned.slice(MEASURE_COUNT) };
}
