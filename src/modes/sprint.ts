import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, linesGoal, requiredGoal } from "./parts/options.ts";

export const SPRINT: Mode = defineMode({
  id: "sprint",
  title: "Sprint",
  blurb: "Clear the rows as fast as you can.",
  race: true,
  options: { level: LEVEL, goal: requiredGoal("Rows to clear", 40) },
  rules: ({ level, goal }) => ({ ...modernRules(level), goal: linesGoal(goal) }),
});
