/** What a game is played for, as far as its rules say. */
import type { Rules } from "../sim/rules.ts";

/** Not against the clock, as in Sprint and Dig, nor only to last, as in Survival. */
export function paysForAttack({ byTime, tide }: Rules): boolean {
  return !byTime && !tide;
}

export function paysForSpins(rules: Rules): boolean {
  return paysForAttack(rules) && rules.turning?.spinners !== "none";
}

export function isAboutDigging({ goal, tide }: Rules): boolean {
  return goal?.count === "dug" || tide !== undefined;
}
