/** Instant gravity from the first piece, with less and less time to place it. */
import type { Grade } from "../sim/rules.ts";
import { defineMode, type Mode } from "./mode.ts";
import { CUSTOM_OPTIONS } from "./parts/custom.ts";
import { LOCK_RESTARTS, modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal } from "./parts/options.ts";

const ROWS = 200;

const GRADES: readonly Grade[] = "9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9 GM".split(" ")
  .map((name, i) => ({ name, score: 1400 * i * i }));

/** Shrinks evenly from all of `firstMs` at level 1 to `share` of it at the top level. */
function shrunk(firstMs: number, share: number, level: number): number {
  return Math.round(firstMs * (1 - (1 - share) * (Math.min(level, LEVEL.max) - 1) / (LEVEL.max - 1)));
}

export const MASTER: Mode = defineMode({
  id: "master",
  emblem: "Z.Z/ZZZ/ZZZ",
  guide: {
    board: ["....LLLL..", "JJ.ZLOOSSI", "JJ.ZIOOTSS"],
    piece: { shape: "I", pose: { at: [1, 7, 0], orientation: 3 } },
  },
  marks: ["6", "S1", "S7"].map((grade) => GRADES.find(({ name }) => name === grade)!.score),
  options: { level: LEVEL, ...CUSTOM_OPTIONS },
  rules: ({ level, ...custom }) => ({
    ...modernRules(level, custom),
    rowUs: () => 0,
    lockDelay: { ms: (level) => shrunk(custom.lockDelay, 0.4, level), restarts: LOCK_RESTARTS },
    // A piece that clears has begun a combo, and earns a longer rest.
    entryMs: ({ level, combo }) => shrunk(combo > 0 ? 700 : 400, 0.2, level),
    levelsGained: (player) => player.lines / 10,
    goal: linesGoal(ROWS),
    grades: GRADES,
  }),
});
