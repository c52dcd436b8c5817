import { isAboutPace } from "../match/statistics.ts";
import type { Show } from "./show.ts";

export type Arrangement = "flat" | "modern" | "solid" | "many";

/** How a game's screen is laid out, which follows from its seats and from what its rules need. */
export function arrangementOf({ rules, seats }: Show): Arrangement {
  if (seats.length > 1) return "many";
  return rules.size.depth > 1 ? "solid" : isAboutPace(rules) ? "modern" : "flat";
}
