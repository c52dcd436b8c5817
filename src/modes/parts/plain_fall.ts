/** The fall outside modern rules: each level takes 85% of the last one's time, and nothing delays a lock. */
import { TICK_US } from "../../sim/fall.ts";
import type { Rules } from "../../sim/rules.ts";

const SOFT_ROW_MS = 40;

/** Row times by level, down to the fastest. In big integers, because `Math.pow` may round differently elsewhere. */
function rowTimesUs(firstMs: number, fastestMs: number): number[] {
  const times: number[] = [];
  for (let over = BigInt(firstMs), under = 1n; times.at(-1) !== fastestMs * TICK_US; over *= 85n, under *= 100n) {
    times.push(Math.max(fastestMs, Number((2n * over + under) / (2n * under))) * TICK_US);
  }
  return times;
}

export function plainFall(firstMs: number, fastestMs: number): Pick<Rules, "rowUs" | "softTickUs" | "clearMs"> {
  const times = rowTimesUs(firstMs, fastestMs);
  return {
    rowUs: (level) => times[Math.min(level, times.length) - 1],
    softTickUs: (rowUs) => Math.max(TICK_US, rowUs / SOFT_ROW_MS),
    clearMs: 200,
  };
}
