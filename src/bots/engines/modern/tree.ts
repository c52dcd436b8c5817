/** The positions that have been judged so far. The part below the move played is kept for the next piece. */
import { SPAWN_Y } from "../../../modes/parts/srs.ts";
import type { Rules } from "../../../sim/rules.ts";
import { type BitShape, type BitShapes, type Board, emptyBoard } from "./bit_rows.ts";
import { judgeBoard, type ModernWeights } from "./judge.ts";
import { findMoves, lockMove, MOST_MOVES, type Move, moveSpin, moveY, SPINS } from "./moves.ts";
import { attackOf, isHardAfter, type Streak } from "./streak.ts";

export interface Standing extends Streak {
  readonly board: Board;
  readonly incomingRows: number;
}

export interface Node extends Standing {
  /** Garbage that has risen since the root. Where its gaps are is not known, so it is not on the board. */
  readonly risenRows: number;
  readonly choices: Choices[];
}

/** Every placement of one shape from one start. The lists run in step. */
export interface Choices {
  readonly shape: BitShape;
  readonly start: Move;
  /** Whether pieces fall too fast to be moved in the air. */
  readonly landsFirst: boolean;
  readonly moves: Move[];
  /** What the move itself is worth, and what the position after it is. */
  readonly earned: number[];
  readonly prospects: number[];
  /** Made only for the moves that were followed up. */
  readonly children: Map<number, Node>;
}

export interface Tree {
  readonly weights: ModernWeights;
  readonly shapes: BitShapes;
  readonly deal: Rules["deal"];
  root?: Node;
  /** How many placements it has had to judge. */
  judged: number;
}

const found = new Int32Array(MOST_MOVES);
const scratch = emptyBoard();

export function createTree(weights: ModernWeights, shapes: BitShapes, deal: Rules["deal"]): Tree {
  return { weights, shapes, deal, judged: 0 };
}

function isSame(a: Standing, b: Standing): boolean {
  return a.combo === b.combo && a.lastClearHard === b.lastClearHard && a.incomingRows === b.incomingRows &&
    a.board.rows.every((row, y) => row === b.board.rows[y]);
}

/** Makes `standing` the root, with all that is known below it if it was the root or one move from it. */
export function moveRoot(tree: Tree, standing: Standing): Node {
  const known = tree.root ? [tree.root, ...tree.root.choices.flatMap(({ children }) => [...children.values()])] : [];
  const [fullest] = known.filter((node) => node.risenRows === 0 && isSame(node, standing))
    .sort((a, b) => b.choices.length - a.choices.length);
  const { board, combo, lastClearHard, incomingRows } = standing;
  return tree.root = fullest ?? { board, combo, lastClearHard, incomingRows, risenRows: 0, choices: [] };
}

/** A board that garbage has lifted is not empty, whatever is cleared above that. */
function attackAt(node: Node, move: Move, rows: number, after: Board): number {
  return attackOf(node, move, rows, after.top === 0 && node.risenRows === 0);
}

function clearWorth({ shape }: BitShape, move: Move, rows: number, weights: ModernWeights): number {
  if (rows > 0 && SPINS[moveSpin(move)] === "full") return rows === 1 ? weights.spinSingle : weights.spinDouble;
  const waste = shape.name === "T" ? weights.wastedT : 0;
  return rows === 0 ? waste : waste + [weights.single, weights.double, weights.triple, weights.quad][rows - 1];
}

export function choicesAt(tree: Tree, node: Node, shape: BitShape, start: Move, landsFirst: boolean): Choices {
  const known = node.choices.find((one) => one.shape === shape && one.start === start && one.landsFirst === landsFirst);
  if (known) return known;
  const choices: Choices = { shape, start, landsFirst, moves: [], earned: [], prospects: [], children: new Map() };
  const { weights } = tree, count = findMoves(node.board, shape, start, true, found);
  for (let i = 0; i < count; i++) {
    const move = found[i];
    if (moveY(move) + node.risenRows >= SPAWN_Y) continue; // Out of view, which loses.
    const rows = lockMove(node.board, shape, move, scratch), attack = attackAt(node, move, rows, scratch);
    choices.moves.push(move);
    choices.earned.push(weights.attack * attack + clearWorth(shape, move, rows, weights));
    choices.prospects.push(
      (isHardAfter(node, move, rows) ? weights.backToBack : 0) +
        judgeBoard(scratch, node.risenRows + Math.max(0, node.incomingRows - attack), landsFirst, weights),
    );
  }
  tree.judged += choices.moves.length;
  node.choices.push(choices);
  return choices;
}

export function childOf(node: Node, { shape, moves, children }: Choices, index: number): Node {
  const known = children.get(index);
  if (known) return known;
  const move = moves[index], board = emptyBoard(), rows = lockMove(node.board, shape, move, board);
  const child = {
    board,
    combo: rows > 0 ? node.combo + 1 : 0,
    lastClearHard: isHardAfter(node, move, rows),
    // Attack cancels garbage only until a piece clears nothing. Then it rises.
    incomingRows: rows > 0 ? Math.max(0, node.incomingRows - attackAt(node, move, rows, board)) : 0,
    risenRows: node.risenRows + (rows > 0 ? 0 : node.incomingRows),
    choices: [],
  };
  children.set(index, child);
  return child;
}
