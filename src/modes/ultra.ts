import { defineMode, type Mode } from "./mode.ts";
import { CUSTOM_OPTIONS } from "./parts/custom.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL } from "./parts/options.ts";

export const ULTRA: Mode = defineMode({
  id: "ultra",
  emblem: ".O./OOO/.O.",
  guide: {
    board: ["LLL..JJJOO", "LII..IIJOO"],
    piece: { shape: "O", pose: { at: [3, 7, 0], orientation: 0 } },
  },
  marks: [3000, 10_000, 28_000],
  options: { level: LEVEL, ...CUSTOM_OPTIONS },
  rules: ({ level, ...custom }) => ({ ...modernRules(level, custom), timeLimitMs: 120_000 }),
});
