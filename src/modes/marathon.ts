import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal, optionalGoal } from "./parts/options.ts";

export const MARATHON: Mode = defineMode({
  id: "marathon",
  title: "Marathon",
  blurb: "Modern rules, with hold and spins. It speeds up every ten rows.",
  options: { level: LEVEL, goal: optionalGoal("Rows to clear", 150) },
  rules: ({ level, goal }) => ({
    ...modernRules(level),
    levelsGained: (player) => Math.floor(player.lines / 10),
    goal: linesGoal(goal),
  }),
});
