import { defineMode, type Mode } from "./mode.ts";
import { CUSTOM_OPTIONS } from "./parts/custom.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal, optionalGoal } from "./parts/options.ts";

export const MARATHON: Mode = defineMode({
  id: "marathon",
  emblem: "SS./.SS/ZZT",
  guide: {
    board: ["LL......SS", "LJJ...ZSSI", "OOJJ.ZZTTI"],
    piece: { shape: "T", pose: { at: [4, 7, 0], orientation: 2 } },
  },
  marks: [10_000, 80_000, 400_000],
  options: { level: LEVEL, goal: optionalGoal("option-rows", 150), ...CUSTOM_OPTIONS },
  rules: ({ level, goal, ...custom }) => ({
    ...modernRules(level, custom),
    levelsGained: (player) => player.lines / 10,
    goal: linesGoal(goal),
  }),
});
