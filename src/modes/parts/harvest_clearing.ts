/** Harvest's bursts: runs of fruit and the stones beside them, paid for steeply. */
import type { Award, Clear, Marks } from "../../sim/rules.ts";
import type { Player } from "../../sim/state.ts";
import { BEDROCK, cellOf, EMPTY, GREY, indexOf, isInside, type Well } from "../../sim/well.ts";
import { findRuns, FRUITS, ROWS_COLUMNS_AND_DIAGONALS, SHORTEST_RUN } from "./fruit_runs.ts";
import type { ClearingRules } from "./full_layers.ts";

const EMPTIED = { points: 3000, attack: 6 };
const PIECES_A_LEVEL = 40;

function stonesBeside(well: Well, index: number): number[] {
  const [x, y] = cellOf(well, index);
  return [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].filter(([x, y]) => isInside(well, x, y, 0))
    .map(([x, y]) => indexOf(well, x, y, 0)).filter((beside) => well.cells[beside] === GREY);
}

function mark(well: Well): Marks {
  const runs = findRuns(well, ROWS_COLUMNS_AND_DIAGONALS), fruit = runs.flat();
  const cells = new Set([...fruit, ...fruit.flatMap((index) => stonesBeside(well, index))]);
  return { cells: [...cells].sort((a, b) => a - b), layers: [], runs };
}

/** Rows sent by one step of a chain: 0, 1, 1, 2, 2, 3... for its place, and 1, 3, 6... more for 6, 9, 12... fruit. */
export function stepAttack(step: number, fruit: number): number {
  const threes = Math.floor(fruit / SHORTEST_RUN);
  return Math.floor(step / 2) + threes * (threes - 1) / 2;
}

function award({ well }: Player, { marks, step }: Clear): Award {
  const fruit = new Set(marks.runs.flat()).size, stones = marks.cells.length - fruit;
  // Three of a kind dropped on a bare floor leave it bare, and that is only luck.
  const earned = step > 1 || marks.cells.length > SHORTEST_RUN;
  const emptied = earned && well.cells.every((cell) => cell === EMPTY || cell === BEDROCK);
  return {
    points: 10 * fruit * (step * step + fruit - SHORTEST_RUN) + 10 * stones + (emptied ? EMPTIED.points : 0),
    attack: stepAttack(step, fruit) + (emptied ? EMPTIED.attack : 0),
    emptied,
  };
}

export const HARVEST_CLEARING: ClearingRules = {
  fruits: FRUITS,
  mark,
  award,
  // Not by points, or one long chain would be punished with ten levels.
  levelsGained: (player) => player.pieces / PIECES_A_LEVEL,
};
