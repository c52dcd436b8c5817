/** Any mode's rules with the fall switched off, for practice and puzzles. */
import type { Rules } from "../../sim/rules.ts";

// The fall clock cannot be stopped, so a row is made too long for it. Soft drop moves the clock in whole parts of a
// row, and one part outlasts the longest game: whatever soft drop leaves over, waiting never completes the row.
const PART_US = 100_000_000_000;
const PARTS_A_ROW = 1000;
const NEVER_MS = PART_US;
/** What soft drop multiplies where even the first level falls at once. */
const PLAIN_ROW_US = 1_000_000;

export function weightless(rules: Rules): Rules {
  const firstRowUs = rules.rowUs(1) || PLAIN_ROW_US;
  return {
    ...rules,
    rowUs: () => PARTS_A_ROW * PART_US,
    softTickUs: (_rowUs, handling) =>
      PART_US * Math.ceil(PARTS_A_ROW * rules.softTickUs(firstRowUs, handling) / firstRowUs),
    lockDelay: rules.lockDelay && { ...rules.lockDelay, ms: () => NEVER_MS },
    tide: undefined,
    timeLimitMs: undefined,
  };
}
