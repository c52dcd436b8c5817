/** Appraises placements wherever pieces keep their shape: flat or 3D, with fruit or without. */
import { bitLength, countBits, lowBits, lowestBit } from "../bots/engines/bits.ts";
import type { Piece } from "../sim/piece.ts";
import type { Rules, Spin } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { isAboutDigging, paysForAttack, paysForSpins } from "./aims.ts";
import { type Appraisal, type Appraiser, heightHarm } from "./appraisal.ts";
import { broughtDown, dropsOn, fitsOn, type StackBoard, stackBoardOf, tucksFrom, withPiece } from "./stack_board.ts";
import { tInSlot } from "./t_slots.ts";

/** For each run of covered cells in a column, each cell of it, each layer with any, and each cell that lies over it. */
const GAP = { run: 0.6, cell: 0.17, layer: 0.25, burden: 0.04 };
/** Among fruit, a layer need not be full to clear. */
const FRUIT_GAP = { run: 0.75, cell: 0.2, layer: 0.05, burden: 0.02 };
const DEEPEST_BURDEN = 5;
/** A step higher than this is a wall, as beside a well that is kept open, and costs no more. */
const HIGHEST_STEP = 3;
const STEP = { flat: 0.035, solid: 0.03 };
/** For the square of what a column has beyond one more than the middling height. */
const TOWER = 0.006;
/** For each cell of depth beyond the first. */
const SHAFT = { flat: 0.12, solid: 0.06, deepest: 5 };
const GAIN = { fruit: 0.06, row: 0.02, dugRow: 0.15, layer: 0.15, quad: 0.25 };
const SPIN_GAIN = { row: 0.35, slotRow: 0.12 }, NO_SPIN_GAIN = { row: 0, slotRow: 0 };
const TOPPED_OUT = 4;
const WALL = 99;

function gapHarm({ footprint: { columns }, stack }: StackBoard, weights: typeof GAP, rowsToGo: number) {
  let coveredCells = 0, runs = 0, layers = 0, burden = 0;
  for (let column = 0; column < columns; column++) {
    const cells = stack[column], gaps = ~cells & lowBits(bitLength(cells));
    if (gaps === 0) continue;
    layers |= gaps;
    coveredCells += countBits(gaps);
    runs += countBits(gaps & cells >> 1);
    burden += Math.min(DEEPEST_BURDEN, bitLength(cells) - bitLength(gaps));
  }
  // Near the goal, rows above those that will finish the game may be left in any state.
  if (layers === 0 || lowestBit(layers) >= rowsToGo) return { coveredCells, gaps: 0, burden: 0 };
  const gaps = weights.run * runs + weights.cell * coveredCells + weights.layer * countBits(layers);
  return { coveredCells, gaps, burden: weights.burden * burden };
}

/** One column may be as deep as the player likes, to be kept for four rows at once. */
function flatSurface(heights: Int32Array): { bumps: number; shafts: number } {
  let lowest = 0, steps = 0, shafts = 0, deepest = 0;
  for (let x = 0; x < heights.length; x++) {
    if (heights[x] < heights[lowest]) lowest = x;
    const depth = Math.min(SHAFT.deepest, Math.min(heights[x - 1] ?? WALL, heights[x + 1] ?? WALL) - heights[x]);
    shafts += Math.max(0, depth - 1);
    deepest = Math.max(deepest, depth - 1);
  }
  for (let x = 0, previous = heights[lowest === 0 ? 1 : 0]; x < heights.length; x++) {
    if (x === lowest) continue;
    steps += Math.min(HIGHEST_STEP, Math.abs(heights[x] - previous));
    previous = heights[x];
  }
  const middling = heights.toSorted()[heights.length >> 1];
  const towers = heights.reduce((sum, height) => sum + Math.max(0, height - middling - 1) ** 2, 0);
  return { bumps: STEP.flat * steps + TOWER * towers, shafts: SHAFT.flat * (shafts - deepest) };
}

function solidSurface(heights: Int32Array, width: number): { bumps: number; shafts: number } {
  let steps = 0, shafts = 0;
  for (let column = 0, x = 0; column < heights.length; column++, x = x + 1 === width ? 0 : x + 1) {
    const height = heights[column];
    const left = x > 0 ? heights[column - 1] : WALL, back = column >= width ? heights[column - width] : WALL;
    const right = x < width - 1 ? heights[column + 1] : WALL;
    const front = column + width < heights.length ? heights[column + width] : WALL;
    if (left < WALL) steps += Math.abs(height - left);
    if (back < WALL) steps += Math.abs(height - back);
    shafts += Math.max(0, Math.min(SHAFT.deepest, Math.min(left, right, back, front) - height) - 1);
  }
  return { bumps: STEP.solid * steps, shafts: SHAFT.solid * shafts };
}

export function stackAppraiser(rules: Rules, seen: Player): Appraiser {
  const { size, fruits, goal, turning, visibleHeight } = rules, isFlat = size.depth === 1;
  const start = stackBoardOf(rules, seen.well), heights = new Int32Array(start.footprint.columns);
  const incomingRows = seen.incoming.reduce((sum, { rows }) => sum + rows, 0);
  const rowGain = !isFlat ? GAIN.layer : isAboutDigging(rules) ? GAIN.dugRow : GAIN.row;
  const quadGain = paysForAttack(rules) ? GAIN.quad : 0, spinGain = paysForSpins(rules) ? SPIN_GAIN : NO_SPIN_GAIN;

  function gainOf(cleared: number, rows: number, spinRows: number): number {
    if (fruits) return GAIN.fruit * cleared;
    return rowGain * rows + spinGain.row * spinRows + (rows >= 4 ? quadGain : 0);
  }

  /** Modern pieces appear over the middle columns, and the game is lost if those are in the way. */
  function isToppedOut(): boolean {
    const middle = size.width - 1 >> 1;
    return turning !== undefined && heights.subarray(middle - 1, middle + 3).some((top) => top > visibleHeight);
  }

  /** `earlier` is what the moves before this one came to. */
  function appraise(board: StackBoard, spin: Spin, earlier: { gain: number; rows: number }): Appraisal {
    const rows = fruits ? 0 : board.cleared / heights.length, spinRows = spin === "full" ? rows : 0;
    const won = { gain: earlier.gain + gainOf(board.cleared, rows, spinRows), rows: earlier.rows + rows };
    // A slot looks like a gap, so the board is judged as it will be once the T is in.
    const t = turning && tInSlot(board), judged = t ? withPiece(board, t) : board;
    const slotRows = t && judged.cleared / heights.length;
    const rowsToGo = goal?.count === "lines" ? goal.reach - seen.lines - won.rows - board.floor : Infinity;
    const { coveredCells, gaps, burden } = gapHarm(judged, fruits ? FRUIT_GAP : GAP, rowsToGo);
    for (let i = 0; i < heights.length; i++) heights[i] = bitLength(judged.stack[i]);
    const { bumps, shafts } = isFlat ? flatSurface(heights) : solidSurface(heights, size.width);
    const raised = board.floor + Math.max(0, incomingRows - won.rows);
    for (let i = 0; i < heights.length; i++) heights[i] = bitLength(board.stack[i]) + raised;
    return {
      gaps,
      burden,
      height: heightHarm(heights, visibleHeight) + (isToppedOut() ? TOPPED_OUT : 0),
      shafts,
      bumps,
      brokenChain: 0,
      coveredCells,
      rows,
      fruit: fruits ? board.cleared : 0,
      spinRows,
      slotRows,
      firedSteps: 0,
      laidSteps: 0,
      gain: won.gain + spinGain.slotRow * (slotRows ?? 0),
      onward(next): Appraisal[] {
        const drops = dropsOn(rules, board, next), tucks = isFlat && coveredCells > 0 ? tucksFrom(board, drops) : [];
        const after = (piece: Piece, spin: Spin = "none"): Appraisal => appraise(withPiece(board, piece), spin, won);
        return [
          ...[...drops, ...tucks].map((piece) => after(piece)),
          ...t && next.shape === "T" ? [after(t, "full")] : [],
        ];
      },
    };
  }

  const nothing = { gain: 0, rows: 0 };
  return {
    before: appraise(start, "none", nothing),
    after({ piece: placed, spin }): Appraisal | undefined {
      const piece = broughtDown(start, placed);
      return fitsOn(start, piece) ? appraise(withPiece(start, piece), spin, nothing) : undefined;
    },
  };
}
