import { defineMode, type Mode } from "./mode.ts";
import { CUSTOM_OPTIONS } from "./parts/custom.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal, requiredGoal } from "./parts/options.ts";

export const SPRINT: Mode = defineMode({
  id: "sprint",
  emblem: "..../IIII/..../IIII",
  guide: {
    board: ["JJLLOOSSZ.", "JTTLOOSZZ.", "JSTLLJJZO.", "IIIITTTLL."],
    piece: { shape: "I", pose: { at: [8, 7, 0], orientation: 3 } },
  },
  byTime: true,
  marks: [180_000, 105_000, 70_000],
  options: { level: LEVEL, goal: requiredGoal("option-rows", 40), ...CUSTOM_OPTIONS },
  rules: ({ level, goal, ...custom }) => ({ ...modernRules(level, custom), goal: linesGoal(goal) }),
});
