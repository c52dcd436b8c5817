/** Whether to play for a perfect clear, and of how many rows. */
import type { Plan } from "../../bot.ts";
import { hasHold, type Question, type Search } from "../question.ts";
import { guessFutures } from "./bag.ts";
import { type BitShapes, type Board, boardOf } from "./bit_rows.ts";
import { moveOf, moveSpin, pieceOf, spawnMove, SPINS } from "./moves.ts";
import { type Chase, GUESSES, MOST_ROWS, type Prospect, pursue, type QueueSlot } from "./pursuit.ts";
import { isFillable, piecesToFill } from "./room.ts";
import type { Tree } from "./tree.ts";

const MOST_PIECES = 10;
/** States kept after each piece, for each of the effort's breadth. */
const WIDTH = 60;
/** In rows of attack: what an empty board is worth over the ruins of a failed try, and the least worth trying for. */
const FRESH_START = 8, LEAST_WORTH = 2;

/** Each piece spent could have sent about a row. */
function worthOf({ attack, chance }: Prospect, pieces: number): number {
  return attack + chance * (FRESH_START - pieces);
}

function slotsFor(shapes: BitShapes, known: readonly string[], futures: readonly string[][]): QueueSlot[] {
  const all = Object.values(shapes), queues = futures.map((future) => [...known, ...future]);
  return queues[0].map((_, at): QueueSlot => {
    const possible = all.map((shape) => {
      return { shape, guesses: queues.reduce((bits, queue, i) => bits | +(queue[at] === shape.shape.name) << i, 0) };
    }).filter(({ guesses }) => guesses !== 0);
    return { id: possible.length === 1 ? all.indexOf(possible[0].shape) : all.length + at, shapes: possible };
  });
}

/** With the hold empty, it is as if the falling piece were in it, and the first preview were falling. */
function handOf({ shapes, deal }: Tree, board: Board, question: Question): Pick<Chase, "spare" | "queue" | "starts"> {
  const { piece, previews, hold, mayHold, rowsLost, bag } = question;
  const inView = [piece, ...previews].map(({ shape }) => shape), other = (hold ?? previews[0]).shape;
  const futures = guessFutures(deal, inView, bag, GUESSES, MOST_PIECES);
  const slots = slotsFor(shapes, hold ? [hold.shape, ...inView] : inView, futures), falling = moveOf(piece);
  if (!hasHold(question)) return { spare: undefined, queue: slots, starts: [falling, undefined] };
  const swapped = mayHold && other !== piece.shape ? spawnMove(board, shapes[other], 1 + rowsLost) : undefined;
  return { spare: slots[0], queue: slots.slice(1), starts: hold ? [falling, swapped] : [swapped, falling] };
}

/** Answers nothing if no perfect clear is likely enough. The question must have a preview. */
export function* planPerfect(tree: Tree, question: Question): Search {
  const { well, piece, combo, lastClearHard, rowsLost, effort } = question, board = boardOf(well);
  let best: Plan | undefined, bestWorth = LEAST_WORTH;
  for (let height = Math.max(1, board.top); height <= MOST_ROWS; height++) {
    const pieces = piecesToFill(board, height), width = WIDTH * effort.breadth;
    if (!Number.isInteger(pieces) || pieces < 1 || pieces > MOST_PIECES || !isFillable(board, height)) continue;
    const hand = handOf(tree, board, question);
    const prospects = yield* pursue({ board, height, pieces, rowsLost, width, combo, lastClearHard, ...hand });
    for (const prospect of prospects) {
      if (worthOf(prospect, pieces) <= bestWorth) continue;
      const { shape, move } = prospect;
      bestWorth = worthOf(prospect, pieces);
      best = { piece: pieceOf(shape, move), spin: SPINS[moveSpin(move)], hold: shape.shape.name !== piece.shape };
    }
    if (prospects.some(({ chance }) => chance === 1)) break;
  }
  return best;
}
