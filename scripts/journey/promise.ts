/** How promising a stage's game looks: near its goals, tidy, and ready for what they ask. */
import { type GoalKind, isFeat, leftOf, type StageGoal } from "../../src/journey/goals.ts";
import type { JourneyStage } from "../../src/journey/stage.ts";
import type { Rules } from "../../src/sim/rules.ts";
import { cellOf, EMPTY, GREY, isFree, layerSize, removeCells, stackHeight, type Well } from "../../src/sim/well.ts";
import type { Standing } from "./placements.ts";

/** What one more of each is worth, where a hole costs 8. */
const WORTH: Readonly<Record<GoalKind, number>> = {
  pick: 6,
  lines: 8,
  score: 0.04,
  tSpins: 80,
  survive: 0,
  chain: 0,
  burst: 0,
  atOnce: 0,
  combo: 15,
  free: 12,
  stones: 5,
  empty: 2,
  win: 0,
};

function heightsOf(well: Well): number[] {
  const size = layerSize(well), heights = Array<number>(size).fill(0);
  for (let index = 0, end = stackHeight(well) * size; index < end; index++) {
    if (well.cells[index] !== EMPTY) heights[index % size] = Math.floor(index / size) + 1;
  }
  return heights;
}

/** Among fruit a hole matters less, as a run can clear what covers it. */
function untidiness(rules: Rules, well: Well, heights: readonly number[], columns: number, burden: number): number {
  let cost = 0;
  for (let column = 0; column < columns; column++) {
    const height = heights[column];
    for (let y = 0, digs = 0; y < height; y++) {
      const cell = well.cells[y * heights.length + column];
      if (cell === EMPTY) [cost, digs] = [cost + (rules.fruits ? 3 : 8), digs + 1];
      else if (digs > 0 && cell !== GREY) cost += burden;
    }
    if (column % well.width > 0) cost += Math.abs(height - heights[column - 1]);
    if (column >= well.width) cost += Math.abs(height - heights[column - well.width]);
    cost += 0.3 * height + 8 * (height / rules.visibleHeight) ** 4 * rules.visibleHeight / well.depth;
  }
  return cost;
}

/** The longest chain, or the largest burst, that one more fruit could set off. */
function readyFeat(rules: Rules, well: Well, heights: readonly number[], kind: GoalKind): number {
  let best = 0;
  heights.forEach((height, column) => {
    for (const fruit of height < well.height ? rules.fruits : "") {
      const tried = { ...well, cells: well.cells.slice() };
      tried.cells[height * heights.length + column] = fruit.charCodeAt(0);
      for (let step = 1, marks = rules.mark(tried); marks.cells.length > 0; step++, marks = rules.mark(tried)) {
        best = Math.max(best, kind === "chain" ? step : marks.cells.length / 2);
        removeCells(tried, marks.cells);
      }
    }
  });
  return best;
}

/** Whether a T could be twisted in somewhere, point down. */
function hasSlot(well: Well): boolean {
  return well.cells.subarray(0, stackHeight(well) * well.width).some((_, index) => {
    const [x, y] = cellOf(well, index), free = (dx: number, dy: number): boolean => isFree(well, x + dx, y + dy, 0);
    const fits = free(0, 0) && free(-1, 0) && free(1, 0) && free(0, -1) && free(0, 1);
    return fits && !free(-1, -1) && !free(1, -1) && free(-1, 1) !== free(1, 1);
  });
}

function goalPromise(rules: Rules, goal: StageGoal, { match, deeds }: Standing, heights: readonly number[]): number {
  const { kind, fruit } = goal, left = leftOf(goal, match, deeds), { well } = match.players[0];
  if (left === 0) return isFeat(kind) ? 200 : 0;
  if (kind === "chain" || kind === "burst") return 20 * readyFeat(rules, well, heights, kind);
  // One column is kept free for the long piece.
  if (kind === "atOnce") return -12 * heights.at(-1)! + Math.min(goal.count, ...heights.slice(0, -1)) * 8;
  if (kind === "tSpins") return 40 * Number(hasSlot(well)) - WORTH[kind] * left;
  const ripe = fruit ? well.cells.reduce((count, cell) => count + Number(cell === fruit.charCodeAt(0)), 0) : 0;
  return ripe - WORTH[kind] * left;
}

export function promiseOf({ goals }: JourneyStage, rules: Rules, standing: Standing): number {
  const { well } = standing.match.players[0], heights = heightsOf(well);
  const columns = heights.length - Number(goals.some(({ kind }) => kind === "atOnce"));
  const digs = goals.some(({ kind }) => ["stones", "free", "survive"].includes(kind));
  const tidy = -untidiness(rules, well, heights, columns, digs ? 1.5 : 0.7);
  return goals.reduce((sum, goal) => sum + goalPromise(rules, goal, standing, heights), tidy);
}
