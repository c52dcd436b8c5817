/** Modern rules with nothing to lose, at a speed that never rises. */
import { defineMode, type Mode } from "./mode.ts";
import { CUSTOM_OPTIONS } from "./parts/custom.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL } from "./parts/options.ts";

export const ZEN: Mode = defineMode({
  id: "zen",
  emblem: ".../.S./S.S",
  guide: {
    board: ["OO......LL", "OOJJ..ZSSL"],
    piece: { shape: "O", pose: { at: [4, 7, 0], orientation: 0 } },
  },
  marks: [50_000, 250_000, 1_000_000],
  options: { level: LEVEL, ...CUSTOM_OPTIONS },
  rules: ({ level, ...custom }) => ({
    // If pieces could fall and lock in no time, and never be too many, one tick would have no end.
    ...modernRules(level, { ...custom, lockDelay: Math.max(1, custom.lockDelay) }),
    forgiving: true,
  }),
});
