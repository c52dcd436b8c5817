/** The method for modern rules: a beam search through the previews, with hold. */
import { modernAward } from "../../modes/parts/modern_scoring.ts";
import { SPAWN } from "../../modes/parts/srs.ts";
import { createWell, GREY } from "../../sim/well.ts";
import type { Plan, Question } from "../question.ts";
import { BIT_SHAPES, type BitShape, type Board, boardOf, emptyBoard, lockForm } from "./bit_rows.ts";
import { judgeBoard, type ModernWeights } from "./judge.ts";
import {
  findMoves,
  MOST_MOVES,
  type Move,
  moveOf,
  moveOrientation,
  moveSpin,
  moveX,
  moveY,
  pieceOf,
  spawnMove,
  SPINS,
} from "./moves.ts";

/** What a player has, beside the board, between one piece and the next. */
interface Hand {
  readonly hold: BitShape | undefined;
  /** The place in the queue of the piece to come. */
  readonly next: number;
}

/** A position, and the line of play that led to it. */
interface Line extends Hand {
  readonly board: Board;
  readonly combo: number;
  readonly lastClearHard: boolean;
  readonly incomingRows: number;
  /** What its moves were worth, and that with the worth of the board. */
  readonly earned: number;
  readonly value: number;
  readonly first: Plan | undefined;
}

/** A line one move longer. Its board is made only if it is kept. */
interface Branch extends Omit<Line, "board" | "first"> {
  readonly parent: Line;
  readonly shape: BitShape;
  readonly move: Move;
  readonly held: boolean;
}

/** The best branches so far, and the value that another must pass to join them. */
interface Beam {
  readonly width: number;
  branches: Branch[];
  bar: number;
}

const moves = new Int32Array(MOST_MOVES);
const scratch = emptyBoard();
const BARE_WELL = createWell({ width: 1, depth: 1, height: 1 });
const USED_WELL = { ...BARE_WELL, cells: Uint8Array.of(GREY) };
const MARKS = [0, 1, 2, 3, 4].map((rows) => ({
  cells: [],
  runs: [],
  layers: Array.from({ length: rows }, (_, y) => y),
}));

function attackOf({ combo, lastClearHard }: Line, move: Move, rows: number, after: Board): number {
  const player = { well: after.top === 0 ? BARE_WELL : USED_WELL, level: 1, combo, lastClearHard };
  return modernAward(player, { marks: MARKS[rows], step: 1, spin: SPINS[moveSpin(move)] }).attack;
}

function clearWorth({ shape }: BitShape, move: Move, rows: number, weights: ModernWeights): number {
  if (rows > 0 && SPINS[moveSpin(move)] === "full") return rows === 1 ? weights.spinSingle : weights.spinDouble;
  const waste = shape.name === "T" ? weights.wastedT : 0;
  return rows === 0 ? waste : waste + [weights.single, weights.double, weights.triple, weights.quad][rows - 1];
}

/** Weights are whole numbers, so branches of just the same value are nearly always one position reached twice. */
function narrow(beam: Beam): void {
  const sorted = beam.branches.sort((a, b) => b.value - a.value);
  const distinct = sorted.filter(({ value, hold }, i) => value !== sorted[i - 1]?.value || hold !== sorted[i - 1].hold);
  beam.branches = distinct.slice(0, beam.width);
  beam.bar = beam.branches[beam.width - 1]?.value ?? -Infinity;
}

function lineOf(branch: Branch): Line {
  const { parent, shape, move, held, hold, next, combo, lastClearHard, incomingRows, earned, value } = branch;
  const board = emptyBoard();
  lockForm(parent.board, shape.forms[moveOrientation(move)], moveX(move), moveY(move), board);
  const first = parent.first ?? { piece: pieceOf(shape, move), spin: SPINS[moveSpin(move)], hold: held };
  return { board, hold, next, combo, lastClearHard, incomingRows, earned, value, first };
}

/** Offers the beam every placement of `shape`, after which the player has `hand`. */
function branchOut(
  { piece, rowsLost }: Question,
  weights: ModernWeights,
  beam: Beam,
  parent: Line,
  shape: BitShape,
  { hold, next }: Hand,
  held: boolean,
): void {
  const start = parent.first || held ? spawnMove(parent.board, shape, 1 + rowsLost) : moveOf(piece);
  const count = start === undefined ? 0 : findMoves(parent.board, shape, start, true, moves);
  const landsFirst = rowsLost >= SPAWN.y - parent.board.top;
  for (let i = 0; i < count; i++) {
    const move = moves[i];
    if (moveY(move) >= SPAWN.y) continue; // Out of view, which loses.
    const rows = lockForm(parent.board, shape.forms[moveOrientation(move)], moveX(move), moveY(move), scratch);
    const attack = rows > 0 ? attackOf(parent, move, rows, scratch) : 0;
    const lastClearHard = rows > 0 ? rows === 4 || moveSpin(move) > 0 : parent.lastClearHard;
    const incomingRows = Math.max(0, parent.incomingRows - attack);
    const earned = parent.earned + weights.attack * attack + clearWorth(shape, move, rows, weights);
    const value = earned + (lastClearHard ? weights.backToBack : 0) +
      judgeBoard(scratch, incomingRows, landsFirst, weights);
    if (value <= beam.bar) continue;
    const combo = rows > 0 ? parent.combo + 1 : 0;
    beam.branches.push({ parent, shape, move, held, hold, next, combo, lastClearHard, incomingRows, earned, value });
    if (beam.branches.length >= 2 * beam.width) narrow(beam);
  }
}

export function planModern(question: Question, weights: ModernWeights): Plan | undefined {
  const { well, piece, previews, hold, mayHold, combo, lastClearHard, incomingRows, effort } = question;
  const queue = [piece, ...previews].map(({ shape }) => BIT_SHAPES[shape]);
  let lines: Line[] = [{
    board: boardOf(well),
    hold: hold ? BIT_SHAPES[hold.shape] : undefined,
    next: 0,
    combo,
    lastClearHard,
    incomingRows,
    earned: 0,
    value: 0,
    first: undefined,
  }];
  const width = effort.breadth * queue.length * 2;
  for (let depth = 0; depth < queue.length; depth++) {
    const overlooked = depth === 0 ? effort.overlooked : 0;
    const beam: Beam = { width: width + overlooked, branches: [], bar: -Infinity };
    for (const line of lines) {
      const current: BitShape | undefined = queue[line.next], next = line.next + 1;
      if (current) branchOut(question, weights, beam, line, current, { hold: line.hold, next }, false);
      const other = line.hold ?? queue[next];
      if (!other || other === current || (depth === 0 && !mayHold)) continue;
      branchOut(question, weights, beam, line, other, { hold: current, next: line.hold ? next : next + 1 }, true);
    }
    narrow(beam);
    if (beam.branches.length === 0) break;
    lines = beam.branches.slice(-width).map(lineOf);
  }
  return lines[0].first;
}
