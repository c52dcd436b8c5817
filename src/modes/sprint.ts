import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal, requiredGoal } from "./parts/options.ts";

export const SPRINT: Mode = defineMode({
  id: "sprint",
  guide: {
    board: ["JJLLOOSSZ.", "JTTLOOSZZ.", "JSTLLJJZO.", "IIIITTTLL."],
    piece: { shape: "I", pose: { at: [8, 7, 0], orientation: 3 } },
  },
  byTime: true,
  marks: [180_000, 105_000, 70_000],
  options: { level: LEVEL, goal: requiredGoal("option-rows", 40) },
  rules: ({ level, goal }) => ({ ...modernRules(level), goal: linesGoal(goal) }),
});
