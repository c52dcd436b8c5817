/** The method for modern rules: a beam search through the previews, with hold. */
import { SPAWN_Y } from "../../../modes/parts/srs.ts";
import type { Plan } from "../../bot.ts";
import { hasHold, type Question, type Search } from "../question.ts";
import { type BitShape, boardOf } from "./bit_rows.ts";
import { moveOf, moveSpin, pieceOf, spawnMove, SPINS } from "./moves.ts";
import { planPerfect } from "./perfect.ts";
import { childOf, type Choices, choicesAt, moveRoot, type Node, type Tree } from "./tree.ts";

/** What a player has, beside the board, between one piece and the next. */
interface Hand {
  readonly hold: BitShape | undefined;
  /** The place in the queue of the piece to come. */
  readonly next: number;
}

/** A position, and the line of play that led to it. */
interface Line extends Hand {
  readonly node: Node;
  /** What its moves were worth. */
  readonly earned: number;
  readonly first: Plan | undefined;
}

/** A line one move longer. Its position is made only if it is kept. */
interface Branch extends Hand {
  readonly parent: Line;
  readonly choices: Choices;
  readonly index: number;
  readonly held: boolean;
  /** What its moves were worth, with the worth of the board. */
  readonly value: number;
}

/** The best branches so far, and the value that another must pass to join them. */
interface Beam {
  readonly width: number;
  branches: Branch[];
  bar: number;
}

/** Weights are whole numbers, so branches of just the same value are nearly always one position reached twice. */
function narrow(beam: Beam): void {
  const sorted = beam.branches.sort((a, b) => b.value - a.value);
  const distinct = sorted.filter(({ value, hold }, i) => value !== sorted[i - 1]?.value || hold !== sorted[i - 1].hold);
  beam.branches = distinct.slice(0, beam.width);
  beam.bar = beam.branches[beam.width - 1]?.value ?? -Infinity;
}

function lineOf({ parent, choices, index, held, hold, next }: Branch): Line {
  const move = choices.moves[index];
  const first = parent.first ?? { piece: pieceOf(choices.shape, move), spin: SPINS[moveSpin(move)], hold: held };
  const earned = parent.earned + choices.earned[index];
  return { node: childOf(parent.node, choices, index), hold, next, earned, first };
}

/** Offers the beam every placement of `shape`, after which the player has `hand`. */
function branchOut(
  tree: Tree,
  { piece, rowsLost }: Question,
  beam: Beam,
  parent: Line,
  shape: BitShape,
  { hold, next }: Hand,
  held: boolean,
): void {
  const { board } = parent.node, start = parent.first || held ? spawnMove(board, shape, 1 + rowsLost) : moveOf(piece);
  if (start === undefined) return;
  const choices = choicesAt(tree, parent.node, shape, start, rowsLost >= SPAWN_Y - board.top);
  for (let index = 0; index < choices.moves.length; index++) {
    const value = parent.earned + choices.earned[index] + choices.prospects[index];
    if (value <= beam.bar) continue;
    beam.branches.push({ parent, choices, index, held, hold, next, value });
    if (beam.branches.length >= 2 * beam.width) narrow(beam);
  }
}

/** Any bot takes a perfect clear that its beam comes upon, but only the strongest sets out to make one. */
const PURSUING_BREADTH = 5;

export function* planModern(tree: Tree, question: Question): Search {
  const { effort, previews, incomingRows } = question;
  const isAble = effort.breadth >= PURSUING_BREADTH && previews.length > 0;
  // Waiting garbage rises with the first piece that clears nothing, and would spoil the plan.
  const pursues = isAble && incomingRows === 0 && tree.weights.attack > 0;
  const perfect = pursues ? yield* planPerfect(tree, question) : undefined;
  if (perfect) tree.root = undefined;
  return perfect ?? (yield* planStacking(tree, question));
}

/** Only the stacking search is kept, so there is nothing to do ahead while a perfect clear is being played for. */
export function* prepareModern(tree: Tree, question: Question): Search {
  return tree.root && (yield* planStacking(tree, question));
}

function* planStacking(tree: Tree, question: Question): Search {
  const { well, piece, previews, hold, mayHold, combo, lastClearHard, incomingRows, effort } = question;
  const queue = [piece, ...previews].map(({ shape }) => tree.shapes[shape]);
  const node = moveRoot(tree, { board: boardOf(well), combo, lastClearHard, incomingRows });
  let lines: Line[] = [{
    node,
    hold: hold ? tree.shapes[hold.shape] : undefined,
    next: 0,
    earned: 0,
    first: undefined,
  }];
  const width = effort.breadth * queue.length * 2;
  for (let depth = 0; depth < queue.length; depth++) {
    const overlooked = depth === 0 ? effort.overlooked : 0, holds = depth === 0 ? mayHold : hasHold(question);
    const beam: Beam = { width: width + overlooked, branches: [], bar: -Infinity };
    for (const line of lines) {
      const current: BitShape | undefined = queue[line.next], next = line.next + 1;
      if (current) branchOut(tree, question, beam, line, current, { hold: line.hold, next }, false);
      const other = line.hold ?? queue[next];
      if (!other || other === current || !holds) continue;
      branchOut(tree, question, beam, line, other, { hold: current, next: line.hold ? next : next + 1 }, true);
    }
    narrow(beam);
    if (beam.branches.length === 0) break;
    lines = beam.branches.slice(-width).map(lineOf);
    yield;
  }
  return lines[0].first;
}
