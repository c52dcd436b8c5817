/** Counts sequences of placements: a check on the move generator that other programs can repeat. */
import { BIT_SHAPES, type Board, emptyBoard } from "./bit_rows.ts";
import { findMoves, lockMove, MOST_MOVES, spawnMove } from "./moves.ts";

/** From an empty board, with no hold and no half turns. `queue` holds at least one shape's name. */
export function perft(queue: readonly string[]): number {
  const steps = queue.map((name) => ({
    shape: BIT_SHAPES[name],
    moves: new Int32Array(MOST_MOVES),
    after: emptyBoard(),
  }));
  const countFrom = (board: Board, depth: number): number => {
    const { shape, moves, after } = steps[depth];
    const start = spawnMove(board, shape, 1);
    const count = start === undefined ? 0 : findMoves(board, shape, start, false, moves);
    if (depth === steps.length - 1) return count;
    let total = 0;
    for (let i = 0; i < count; i++) {
      lockMove(board, shape, moves[i], after);
      total += countFrom(after, depth + 1);
    }
    return total;
  };
  return countFrom(emptyBoard(), 0);
}
