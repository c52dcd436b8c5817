import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal, requiredGoal } from "./parts/options.ts";

export const SPRINT: Mode = defineMode({
  id: "sprint",
  title: "Sprint",
  blurb: "Clear the rows as fast as you can.",
  guide: {
    board: ["JJLLOOSSZ.", "JTTLOOSZZ.", "JSTLLJJZO.", "IIIITTTLL."],
    piece: { shape: "I", pose: { at: [8, 7, 0], orientation: 3 } },
    steps: [
      "Only the clock counts. Stack flat, and keep one column open.",
      "Every row brings the goal nearer, one at a time or four.",
      "Use as few keys as you can. A finesse fault is a piece that took more.",
    ],
  },
  byTime: true,
  options: { level: LEVEL, goal: requiredGoal("Rows to clear", 40) },
  rules: ({ level, goal }) => ({ ...modernRules(level), goal: linesGoal(goal) }),
});
