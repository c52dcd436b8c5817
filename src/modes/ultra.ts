import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL } from "./parts/options.ts";

export const ULTRA: Mode = defineMode({
  id: "ultra",
  title: "Ultra",
  blurb: "Score all you can in two minutes.",
  guide: {
    board: ["LLL..JJJOO", "LII..IIJOO"],
    piece: { shape: "O", pose: { at: [3, 7, 0], orientation: 0 } },
    steps: [
      "You have two minutes. Points count, and rows alone do not.",
      "Hard clears one after another are back-to-back, and score half as much again.",
      "Emptying the whole board earns a large bonus.",
    ],
  },
  options: { level: LEVEL },
  rules: ({ level }) => ({ ...modernRules(level), timeLimitMs: 120_000 }),
});
