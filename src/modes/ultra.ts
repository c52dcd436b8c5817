import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL } from "./parts/options.ts";

export const ULTRA: Mode = defineMode({
  id: "ultra",
  title: "Ultra",
  blurb: "Score all you can in two minutes.",
  options: { level: LEVEL },
  rules: ({ level }) => ({ ...modernRules(level), timeLimitMs: 120_000 }),
});
