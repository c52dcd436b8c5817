/** Options that several modes share. */
import type { Goal } from "../../sim/rules.ts";
import type { ChoiceOption, NumberOption } from "../mode.ts";

export const LEVEL: NumberOption = { labelKey: "option-level", default: 1, min: 1, max: 20 };
export const KICKS: ChoiceOption<boolean> = { labelKey: "option-kicks", default: false, choices: [false, true] };

const MOST_GOAL = 1_000_000;

/** A goal that 0 turns off. */
export function optionalGoal(labelKey: string, fallback: number): NumberOption {
  return { labelKey, default: fallback, min: 0, max: MOST_GOAL, zero: "endless" };
}

export function requiredGoal(labelKey: string, fallback: number): NumberOption {
  return { labelKey, default: fallback, min: 1, max: MOST_GOAL };
}

export function linesGoal(reach: number): Goal | undefined {
  return reach > 0 ? { count: "lines", reach } : undefined;
}
