import type { Rules } from "../../sim/rules.ts";
import type { Player } from "../../sim/state.ts";
import { STRENGTHS, STRONGEST } from "../strengths.ts";
import type { Adviser } from "./adviser.ts";
import { rowsDue } from "./steering.ts";

/**
 * Asks where the strongest bot would put the falling piece. Under modern rules its full breadth would set out for a
 * perfect clear, through shapes that teach nothing about stacking.
 */
export function askHint(adviser: Adviser, rules: Rules, player: Player): void {
  const { previews } = STRENGTHS[STRONGEST - 1], { breadth } = STRENGTHS[STRONGEST - (rules.turning ? 2 : 1)];
  adviser.ask(player, { previews, breadth, overlooked: 0 }, rowsDue(rules, player, 0));
}
