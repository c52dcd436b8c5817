import type { Tune } from "../score.ts";
import { CIDER } from "./cider.ts";
import { LADDER } from "./ladder.ts";
import { LANTERNS } from "./lanterns.ts";

export const TUNES: readonly Tune[] = [LADDER, LANTERNS, CIDER];

export function tuneAt(number: number): Tune {
  return TUNES.at(number % TUNES.length)!;
}
