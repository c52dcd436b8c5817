/** How good a board is under modern rules: a weighted sum of what can be counted on it. */
import { WIDEST } from "../../../modes/parts/custom.ts";
import { spawnX } from "../../../modes/parts/srs.ts";
import { countBits, lowestBit } from "../bits.ts";
import { BIT_SHAPES, type Board, emptyBoard, fullRow, lockForm } from "./bit_rows.ts";

export interface ModernWeights {
  /** For each row of attack, and on top of that for each kind of clear. */
  readonly attack: number;
  readonly single: number;
  readonly double: number;
  readonly triple: number;
  readonly quad: number;
  readonly spinSingle: number;
  readonly spinDouble: number;
  /** A T placed without a full spin that clears. */
  readonly wastedT: number;
  /** Having a back-to-back to go on with. */
  readonly backToBack: number;
  /** The stack's height, and the square of what it and the garbage on its way have beyond a safe height. */
  readonly height: number;
  readonly danger: number;
  /** Empty cells under the top of their column, the rows that have any, and the filled cells over them. */
  readonly holes: number;
  readonly holedRows: number;
  readonly burden: number;
  /** Faces between a filled and an empty cell along the rows. */
  readonly sides: number;
  /** Steps between neighbouring columns, leaving out the lowest, and their squares. */
  readonly steps: number;
  readonly steepness: number;
  /** Rows, up to four, that lack only the lowest column. */
  readonly readyRows: number;
  /** A slot for a T to spin into, and each row that it would clear there. */
  readonly slot: number;
  readonly slotRows: number;
  /** Steps up on the way out from the middle, where pieces land before they can be moved. */
  readonly climbs: number;
}

const SAFE_HEIGHT = 9;
const DEEPEST_BURDEN = 4;
const T_DOWN = BIT_SHAPES.T.forms[2];

const heights = new Int32Array(WIDEST);
const slotFilled = emptyBoard();

/** Spins a T into the highest slot, making `slotFilled`, and answers the rows cleared; -1 if there is no slot. */
function fillSlot(board: Board): number {
  const { rows, top } = board;
  for (let y = top - 3, covered = 0; y >= 0; y--) {
    const stem = rows[y], arms = rows[y + 1];
    covered |= rows[y + 2];
    const pockets = ~stem & stem << 1 & stem >> 1 & ~(arms | arms << 1 | arms >> 1) & ~covered;
    const slots = pockets & (rows[y + 2] << 1 & ~covered >> 1 | rows[y + 2] >> 1 & ~covered << 1);
    if (slots !== 0) return lockForm(board, T_DOWN, lowestBit(slots) - 1, y, slotFilled);
  }
  return -1;
}

/** Leaves the columns' heights in `heights`. */
function judgeRows({ width, rows, top }: Board, weights: ModernWeights): number {
  const walls = 1 | 2 << width, faces = fullRow(width + 1);
  let covered = 0, holes = 0, holedRows = 0, burden = 0, sides = 0;
  for (let x = 0; x < width; x++) heights[x] = 0;
  for (let y = top - 1; y >= 0; y--) {
    const row = rows[y], walled = row << 1 | walls, gaps = covered & ~row;
    for (let tops = row & ~covered; tops !== 0; tops &= tops - 1) heights[lowestBit(tops)] = y + 1;
    covered |= row;
    sides += countBits((walled ^ walled >> 1) & faces) - 2;
    if (gaps === 0) continue;
    holedRows++;
    for (let rest = gaps; rest !== 0; rest &= rest - 1) {
      holes++;
      burden += Math.min(DEEPEST_BURDEN, heights[lowestBit(rest)] - y - 1);
    }
  }
  return weights.holes * holes + weights.holedRows * holedRows + weights.burden * burden + weights.sides * sides;
}

function judgeSurface({ width, rows }: Board, weights: ModernWeights): number {
  let lowest = 0, ready = 0, steps = 0, steepness = 0;
  for (let x = 1; x < width; x++) if (heights[x] <= heights[lowest]) lowest = x;
  while (ready < 4 && (rows[heights[lowest] + ready] | 1 << lowest) === fullRow(width)) ready++;
  for (let x = 0, previous = heights[lowest === 0 ? 1 : 0]; x < width; x++) {
    if (x === lowest) continue;
    const step = Math.abs(heights[x] - previous);
    steps += step;
    steepness += step * step;
    previous = heights[x];
  }
  return weights.readyRows * ready + weights.steps * steps + weights.steepness * steepness;
}

function climbs({ width }: Board): number {
  let total = 0;
  for (let x = 0; x < spawnX(width); x++) {
    total += Math.max(0, heights[x] - heights[x + 1]) + Math.max(0, heights[width - 1 - x] - heights[width - 2 - x]);
  }
  return total;
}

/** `landsFirst` says that pieces fall too fast to be moved in the air. */
export function judgeBoard(board: Board, incomingRows: number, landsFirst: boolean, weights: ModernWeights): number {
  const excess = Math.max(0, board.top + incomingRows - SAFE_HEIGHT);
  // A slot looks like a hole, so the board is judged as it will be once the T is in.
  const slotRows = weights.slotRows === 0 ? -1 : fillSlot(board), judged = slotRows < 0 ? board : slotFilled;
  return weights.height * board.top + weights.danger * excess * excess +
    (slotRows < 0 ? 0 : weights.slot + weights.slotRows * slotRows) +
    judgeRows(judged, weights) + judgeSurface(judged, weights) + (landsFirst ? weights.climbs * climbs(board) : 0);
}
