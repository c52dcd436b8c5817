/** Appraises placements of loose fruit, where there are no gaps and what counts is the chain. */
import { dropsOf, heapAfter } from "../bots/engines/chainer/drops.ts";
import { type Heap, heapOf, heightAt, runChain } from "../bots/engines/chainer/heap.ts";
import { longestLaid } from "../bots/engines/chainer/judge.ts";
import { addToStack } from "../sim/lock.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { type Appraisal, type Appraiser, heightHarm, NO_FACTS } from "./appraisal.ts";

/** Shorter chains come about by chance, and a player who bursts what they can has no use for them. */
const SHORTEST_BUILT_CHAIN = 4;
const BROKEN_STEP = 0.4;
const STEP = 0.03;
const GAIN = { laidStep: 0.1, firedStep: 0.1, fruit: 0.015 };
const TOPPED_OUT = 4;

export function heapAppraiser(rules: Rules, { well, incoming }: Player): Appraiser {
  const { width, height } = well, start = heapOf(well), built = longestLaid(start, height);
  const incomingRows = incoming.reduce((sum, { rows }) => sum + rows, 0);

  /** `earlier` is what the moves before this one came to. */
  function appraise(heap: Heap, earlier: { steps: number; fruit: number; attack: number }): Appraisal {
    const { steps, fruit, attack } = runChain(heap), laidSteps = longestLaid(heap, height);
    const won = {
      steps: Math.max(earlier.steps, steps),
      fruit: earlier.fruit + fruit,
      attack: earlier.attack + attack,
    };
    const falling = Math.min(rules.garbageWait!.rowsAtOnce, Math.max(0, incomingRows - won.attack));
    const heights = Array.from({ length: width }, (_, x) => heightAt(heap, x) + falling), middle = width >> 1;
    const isToppedOut = heights.slice(middle - 1, middle + 2).some((top) => top >= height);
    const lostSteps = built < SHORTEST_BUILT_CHAIN ? 0 : Math.max(0, built - Math.max(laidSteps, won.steps));
    return {
      ...NO_FACTS,
      gaps: 0,
      burden: 0,
      height: heightHarm(heights, height) + (isToppedOut ? TOPPED_OUT : 0),
      shafts: 0,
      bumps: STEP * heights.slice(1).reduce((sum, top, x) => sum + Math.abs(top - heights[x]), 0),
      brokenChain: BROKEN_STEP * lostSteps,
      fruit,
      firedSteps: steps,
      laidSteps,
      gain: GAIN.laidStep * laidSteps + GAIN.firedStep * won.steps + GAIN.fruit * won.fruit,
      onward: (next) =>
        dropsOf(rules, next).flatMap((drop) => {
          const after = heapAfter(heap, drop, height);
          return after ? [appraise(after, won)] : [];
        }),
    };
  }

  const nothing = { steps: 0, fruit: 0, attack: 0 };
  return {
    before: appraise(start, nothing),
    after({ piece }): Appraisal {
      const after = { ...well, cells: well.cells.slice() };
      addToStack(rules, after, piece);
      return appraise(heapOf(after), nothing);
    },
  };
}
