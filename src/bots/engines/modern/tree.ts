/** The positions that have been judged so far. The part below the move played is kept for the next piece. */
import { modernAward } from "../../../modes/parts/modern_scoring.ts";
import { SPAWN_Y } from "../../../modes/parts/srs.ts";
import { createWell, GREY } from "../../../sim/well.ts";
import { BIT_SHAPES, type BitShape, type BitShapes, type Board, emptyBoard, lockForm } from "./bit_rows.ts";
import { judgeBoard, type ModernWeights } from "./judge.ts";
import { findMoves, MOST_MOVES, type Move, moveOrientation, moveSpin, moveX, moveY, SPINS } from "./moves.ts";

export interface Standing {
  readonly board: Board;
  readonly combo: number;
  readonly lastClearHard: boolean;
  readonly incomingRows: number;
}

export interface Node extends Standing {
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
  root?: Node;
  /** How many placements it has had to judge. */
  judged: number;
}

const found = new Int32Array(MOST_MOVES);
const scratch = emptyBoard();
const BARE_WELL = createWell({ width: 1, depth: 1, height: 1 });
const USED_WELL = { ...BARE_WELL, cells: Uint8Array.of(GREY) };
const MARKS = [0, 1, 2, 3, 4].map((rows) => ({
  cells: [],
  runs: [],
  layers: Array.from({ length: rows }, (_, y) => y),
}));

export function createTree(weights: ModernWeights, shapes = BIT_SHAPES): Tree {
  return { weights, shapes, judged: 0 };
}

function isSame(a: Standing, b: Standing): boolean {
  return a.combo === b.combo && a.lastClearHard === b.lastClearHard && a.incomingRows === b.incomingRows &&
    a.board.rows.every((row, y) => row === b.board.rows[y]);
}

/** Makes `standing` the root, with all that is known below it if it was the root or one move from it. */
export function moveRoot(tree: Tree, standing: Standing): Node {
  const known = tree.root ? [tree.root, ...tree.root.choices.flatMap(({ children }) => [...children.values()])] : [];
  const [fullest] = known.filter((node) => isSame(node, standing)).sort((a, b) => b.choices.length - a.choices.length);
  return tree.root = fullest ?? { ...standing, choices: [] };
}

function lock({ board }: Node, shape: BitShape, move: Move, into: Board): number {
  return lockForm(board, shape.forms[moveOrientation(move)], moveX(move), moveY(move), into);
}

function attackOf({ combo, lastClearHard }: Node, move: Move, rows: number, after: Board): number {
  if (rows === 0) return 0;
  const player = { well: after.top === 0 ? BARE_WELL : USED_WELL, level: 1, combo, lastClearHard };
  return modernAward(player, { marks: MARKS[rows], step: 1, spin: SPINS[moveSpin(move)] }).attack;
}

function isHardAfter(node: Node, move: Move, rows: number): boolean {
  return rows > 0 ? rows === 4 || moveSpin(move) > 0 : node.lastClearHard;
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
    if (moveY(move) >= SPAWN_Y) continue; // Out of view, which loses.
    const rows = lock(node, shape, move, scratch), attack = attackOf(node, move, rows, scratch);
    choices.moves.push(move);
    choices.earned.push(weights.attack * attack + clearWorth(shape, move, rows, weights));
    choices.prospects.push(
      (isHardAfter(node, move, rows) ? weights.backToBack : 0) +
        judgeBoard(scratch, Math.max(0, node.incomingRows - attack), landsFirst, weights),
    );
  }
  tree.judged += choices.moves.length;
  node.choices.push(choices);
  return choices;
}

export function childOf(node: Node, { shape, moves, children }: Choices, index: number): Node {
  const known = children.get(index);
  if (known) return known;
  const move = moves[index], board = emptyBoard(), rows = lock(node, shape, move, board);
  const child = {
    board,
    combo: rows > 0 ? node.combo + 1 : 0,
    lastClearHard: isHardAfter(node, move, rows),
    incomingRows: Math.max(0, node.incomingRows - attackOf(node, move, rows, board)),
    choices: [],
  };
  children.set(index, child);
  return child;
}
