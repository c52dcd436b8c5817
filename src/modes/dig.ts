import { GREY, layerAt, type Well } from "../sim/well.ts";
import { defineMode, type Mode } from "./mode.ts";
import { CUSTOM_OPTIONS } from "./parts/custom.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, requiredGoal } from "./parts/options.ts";

const MOST_AT_ONCE = 9;

function garbageRows(well: Well): number {
  return Array.from({ length: well.height }, (_, y) => layerAt(well, y)).filter((row) => row.includes(GREY)).length;
}

export const DIG: Mode = defineMode({
  id: "dig",
  emblem: "I../I##/#.#",
  guide: {
    board: ["##.#######", "######.###", "#.########", "####.#####"],
    piece: { shape: "L", pose: { at: [3, 7, 0], orientation: 2 } },
  },
  byTime: true,
  marks: [180_000, 90_000, 50_000],
  options: { level: LEVEL, goal: requiredGoal("option-dig", 18), ...CUSTOM_OPTIONS },
  rules: ({ level, goal, ...custom }) => ({
    ...modernRules(level, custom),
    garbageOwed: (player) => Math.min(MOST_AT_ONCE, goal - player.dug) - garbageRows(player.well),
    goal: { count: "dug", reach: goal },
  }),
});
