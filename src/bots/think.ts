/** Chooses a method from what the rules say, and with it a placement. */
import { MODES } from "../modes/list.ts";
import { turnWithKicks } from "../modes/parts/srs.ts";
import { landed } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import { HEIGHT, WIDTH } from "./modern/bit_rows.ts";
import type { ModernWeights } from "./modern/judge.ts";
import { planModern } from "./modern/plan.ts";
import type { Plan, Question, Thinker } from "./question.ts";
import type { StackWeights } from "./stacker/judge.ts";
import { planStack } from "./stacker/plan.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

export type Style = keyof typeof WEIGHTS;
export type Weights = ModernWeights | StackWeights;

/** From this width on, a layer takes so long to fill that it calls for other weights. */
const WIDE = 8;

function styleOf({ turn, size, fruits, goal }: Rules): Style {
  if (turn === turnWithKicks && size.width === WIDTH && size.height === HEIGHT) {
    return goal?.count === "dug" ? "digging" : "attacking";
  }
  if (size.depth === 1) return fruits ? "flatFruit" : "flat";
  if (fruits) return "solidFruit";
  return size.width >= WIDE ? "wide" : "solid";
}

export function choosePlan(rules: Rules, question: Question, weights: Weights = WEIGHTS[styleOf(rules)]): Plan {
  const plan = "attack" in weights ? planModern(question, weights) : planStack(rules, question, weights);
  return plan ?? { piece: landed(question.well, question.piece), spin: "none", hold: false };
}

/** Rules hold functions, so a question only names them. Those of the last question are kept for the next. */
let latest: { name: string; rules: Rules } | undefined;

function rulesOf({ mode, options }: Question): Rules {
  const name = JSON.stringify([mode, options]);
  if (latest?.name !== name) latest = { name, rules: MODES.find(({ id }) => id === mode)!.rules(options) };
  return latest.rules;
}

export const thinkNow: Thinker = (question) => ({ plan: choosePlan(rulesOf(question), question) });
