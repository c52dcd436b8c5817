/** Chooses a method, and its weights, from what the rules say. */
import type { Rules } from "../../sim/rules.ts";
import type { ChainWeights } from "./chainer/judge.ts";
import { planChain } from "./chainer/plan.ts";
import { bitShapesFor, HEIGHT } from "./modern/bit_rows.ts";
import type { ModernWeights } from "./modern/judge.ts";
import { planModern, prepareModern } from "./modern/plan.ts";
import { createTree } from "./modern/tree.ts";
import type { Question, Search } from "./question.ts";
import { planStack } from "./stacker/plan.ts";
import { outlookOf, type StackerWeights, stackerWeightsFor } from "./stacker/styles.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

export type PlayingStyle = keyof typeof WEIGHTS;
export type Weights = ModernWeights | StackerWeights | ChainWeights;

/** Lasts from a bot's start to its stop. What it keeps only saves work, and never changes an answer. */
export interface Planner {
  search(question: Question): Search;
  /** Does the part of a search that is kept, if any is, for a question that is likely to come. */
  prepare?(question: Question): Search;
}

function weightsFor(rules: Rules): Weights {
  const { turning, size, goal, loose, tide } = rules;
  if (loose) return WEIGHTS.chaining;
  if (turning && size.height === HEIGHT) return goal?.count === "dug" || tide ? WEIGHTS.digging : WEIGHTS.attacking;
  return stackerWeightsFor(rules);
}

export function createPlanner(rules: Rules, weights: Weights = weightsFor(rules)): Planner {
  if ("attack" in weights) {
    const turning = rules.turning!, noSlots = turning.spinners === "none" && { wastedT: 0, slot: 0, slotRows: 0 };
    const tree = createTree({ ...weights, ...noSlots }, bitShapesFor(turning), rules.deal);
    return { search: (question) => planModern(tree, question), prepare: (question) => prepareModern(tree, question) };
  }
  if ("laid" in weights) return { search: (question) => planChain(rules, question, weights) };
  const outlook = outlookOf(weights);
  return {
    *search(question): Search {
      yield;
      return planStack(rules, question, outlook);
    },
  };
}
