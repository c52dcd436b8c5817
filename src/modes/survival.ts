/** Garbage rises by the clock, faster and faster, and only lasting counts. */
import { defineMode, type Mode } from "./mode.ts";
import { CUSTOM_OPTIONS } from "./parts/custom.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL } from "./parts/options.ts";

const FIRST_WAIT_MS = 8000;
const POINTS_A_ROW = 100;

/** Each wait is 8 s x 15 / (15 + the rows so far), in whole milliseconds: half by the 15th, and 1 s by the 105th. */
function dueMs(risen: number): number {
  let ms = 0;
  for (let row = 0; row <= risen; row++) ms += Math.ceil(FIRST_WAIT_MS * 15 / (15 + row));
  return ms;
}

export const SURVIVAL: Mode = defineMode({
  id: "survival",
  emblem: "#.#/##./.##",
  guide: {
    board: ["#####.####", "##.#######", "#######.##"],
    piece: { shape: "T", pose: { at: [5, 7, 0], orientation: 2 } },
  },
  marks: [2500, 5000, 9000],
  options: { level: LEVEL, ...CUSTOM_OPTIONS },
  rules({ level, ...custom }) {
    const rules = modernRules(level, custom);
    return {
      ...rules,
      tide: { dueMs, points: POINTS_A_ROW },
      award: (player, clear) => ({ ...rules.award(player, clear), points: 0 }),
      dropPoints: undefined,
    };
  },
});
