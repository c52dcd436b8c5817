import type { Rules } from "../sim/rules.ts";
import { showsPace } from "./figures.ts";

export type Arrangement = "flat" | "modern" | "solid" | "versus";

/** How a game's screen is laid out, which follows from what its rules need. */
export function arrangementOf(rules: Rules): Arrangement {
  if (rules.startLevels.length > 1) return "versus";
  return rules.size.depth > 1 ? "solid" : showsPace(rules) ? "modern" : "flat";
}
