import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal, optionalGoal } from "./parts/options.ts";

export const MARATHON: Mode = defineMode({
  id: "marathon",
  title: "Marathon",
  blurb: "Modern rules, with hold and spins. It speeds up every ten rows.",
  guide: {
    board: ["LL......SS", "LJJ...ZSSI", "OOJJ.ZZTTI"],
    piece: { shape: "T", pose: { at: [4, 7, 0], orientation: 2 } },
    steps: [
      "Pieces come in bags of seven. You see five ahead, and may hold one for later.",
      "Four rows at once, spins and unbroken combos score the most.",
      "It speeds up every ten rows. A landed piece can still move for half a second.",
    ],
  },
  options: { level: LEVEL, goal: optionalGoal("Rows to clear", 150) },
  rules: ({ level, goal }) => ({
    ...modernRules(level),
    levelsGained: (player) => Math.floor(player.lines / 10),
    goal: linesGoal(goal),
  }),
});
