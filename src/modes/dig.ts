import { GREY, layerAt, type Well } from "../sim/well.ts";
import { defineMode, type Mode } from "./mode.ts";
import { modernRules } from "./parts/modern.ts";
import { LEVEL, requiredGoal } from "./parts/options.ts";

const MOST_AT_ONCE = 9;

function garbageRows(well: Well): number {
  return Array.from({ length: well.height }, (_, y) => layerAt(well, y)).filter((row) => row.includes(GREY)).length;
}

export const DIG: Mode = defineMode({
  id: "dig",
  title: "Dig",
  blurb: "Dig through the grey rows as fast as you can.",
  guide: {
    board: ["##.#######", "######.###", "#.########", "####.#####"],
    piece: { shape: "L", pose: { at: [3, 7, 0], orientation: 2 } },
    steps: [
      "The well starts with grey rows, each with one gap.",
      "Plug the top gap to clear that row. Try not to cover the next one.",
      "More rise from below until you have dug them all.",
    ],
  },
  byTime: true,
  options: { level: LEVEL, goal: requiredGoal("Rows to dig", 18) },
  rules: ({ level, goal }) => ({
    ...modernRules(level),
    garbageOwed: (player) => Math.min(MOST_AT_ONCE, goal - player.dug) - garbageRows(player.well),
    goal: { count: "dug", reach: goal },
  }),
});
