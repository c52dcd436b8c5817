/** Finds a perfect clear in the lowest four rows, or proves that the pieces given make none. */
import { countBits } from "../bits.ts";
import { type BitShape, type Board, emptyBoard, fullRow } from "./bit_rows.ts";
import { fallenMove, findMoves, lockMove, MOST_MOVES, type Move, moveTop, spawnMove } from "./moves.ts";
import { isFillable, piecesToFill, roughness } from "./room.ts";

export interface Coming {
  readonly shape: BitShape;
  /** Where it starts, if not where the rules would put it. */
  readonly start?: Move;
}

export interface Problem {
  readonly board: Board;
  readonly queue: readonly Coming[];
  readonly hold: BitShape | undefined;
  /** From which placement on hold may be pressed: 0, 1 or never. */
  readonly holdsFrom: number;
  /** How far a piece falls before it can be moved. */
  readonly rowsLost: number;
  /** Tried first, so that a way that is being followed stays the same. */
  readonly liked?: readonly SolutionStep[];
}

export interface SolutionStep {
  readonly shape: BitShape;
  /** Where it is first moved from, and where it locks, on the board as it then is. */
  readonly start: Move;
  readonly move: Move;
  readonly held: boolean;
}

/** It stops for breath every `SLICE` positions. */
export type Solving = Generator<void, SolutionStep[] | undefined>;

const SOLVED_ROWS = 4;
const SLICE = 128;
/** Positions that lead nowhere are remembered in a table of at most 2 to this power. A clash forgets the older. */
const MOST_MEMORY_BITS = 22;
const SHAPE_NAMES = "IOTLJSZ";
const EVEN_COLUMNS = 0x555;

/** One position on the line being tried. */
interface Level {
  readonly board: Board;
  /** The rows that are still to clear. */
  height: number;
  hold: BitShape | undefined;
  next: number;
  /** The placements yet to try, the likeliest last. Each is its roughness, whether hold is pressed, and the move. */
  readonly untried: number[];
  tried?: SolutionStep;
}

const found = new Int32Array(MOST_MOVES), scratch = emptyBoard();
const HELD = 1 << 14, ROUGHNESS = 1 << 15;

/** Exact: four rows of 12 bits and the hold fit in a number. The rows cleared count as full, so it tells `next` too. */
function keyOf({ board: { width, rows }, height, hold }: Level): number {
  let key = hold ? SHAPE_NAMES.indexOf(hold.shape.name) + 2 : 1;
  for (let y = 0; y < SOLVED_ROWS; y++) key = key * 4096 + (y < height ? rows[y] : fullRow(width));
  return key;
}

/**
 * Whether the pieces left can fill as many cells of the even columns as are empty. Of pairs of cells more on one side,
 * an L or a J always makes one, a T one or none, an I two or none, and the rest none.
 */
function balances({ queue }: Problem, { board, height, hold, next }: Level): boolean {
  const needed = piecesToFill(board, height), even = EVEN_COLUMNS & fullRow(board.width);
  let pairs = -2 * needed;
  for (let y = 0; y < height; y++) pairs += countBits(even & ~board.rows[y]);
  const end = Math.min(queue.length, next + needed + (hold ? 0 : 1));
  const count = { I: 0, O: 0, T: 0, L: 0, J: 0, S: 0, Z: 0 } as Record<string, number>;
  for (let i = next; i < end; i++) count[queue[i].shape.shape.name]++;
  if (hold) count[hold.shape.name]++;
  const hooks = count.L + count.J, pieces = end - next + (hold ? 1 : 0);
  if (pieces < needed || Math.abs(pairs) > hooks + count.T + 2 * count.I) return false;
  if (count.T > 0) return true;
  return (hooks - pairs) % 2 === 0 ? pieces === needed || hooks < pieces : pieces > needed && hooks > 0;
}

function startOf({ rowsLost }: Problem, board: Board, { shape, start }: Coming): Move | undefined {
  return start === undefined ? spawnMove(board, shape, 1 + rowsLost) : fallenMove(board, shape, start, rowsLost);
}

/** The piece that is placed, with hold pressed or not. One in the hold may be swapped for a piece not yet known. */
function pieceAt({ queue }: Problem, { hold, next }: Level, held: boolean): Coming | undefined {
  return !held ? queue[next] : hold ? { shape: hold } : queue[next + 1];
}

function listPlacements(problem: Problem, level: Level, mayHold: boolean, fillsAll: boolean): void {
  const { board, height, untried } = level, current = problem.queue[level.next];
  if (current && startOf(problem, board, current) === undefined) return;
  for (const held of mayHold ? [false, true] : [false]) {
    const piece = pieceAt(problem, level, held), start = piece && startOf(problem, board, piece);
    if (!piece || start === undefined) continue;
    const { shape } = piece;
    for (let i = findMoves(board, shape, start, false, found) - 1; i >= 0; i--) {
      const move = found[i];
      if (moveTop(shape, move) > height) continue;
      const left = height - lockMove(board, shape, move, scratch);
      if (fillsAll && !isFillable(scratch, left)) continue;
      const isLiked = problem.liked?.some((liked) => liked.shape === shape && liked.move === move);
      untried.push((isLiked ? 0 : roughness(scratch, left)) * ROUGHNESS + (held ? HELD : 0) + move);
    }
  }
  untried.sort((a, b) => b - a);
}

/** Depth first, under `height` rows. With `fillsAll`, it looks only for ways that clear every one of them. */
function* solveUnder(problem: Problem, height: number, fillsAll: boolean): Solving {
  const { board, queue, hold, holdsFrom } = problem, most = Math.floor(piecesToFill(board, height));
  const levels = Array.from({ length: most + 1 }, (_, depth): Level => {
    return { board: depth === 0 ? board : emptyBoard(), height, hold, next: 0, untried: [], tried: undefined };
  });
  if (fillsAll && !balances(problem, levels[0])) return undefined;
  const deadEnds = new Float64Array(1 << Math.min(MOST_MEMORY_BITS, 2 * most + 2));
  listPlacements(problem, levels[0], holdsFrom <= 0, fillsAll);
  for (let depth = 0, visited = 0; depth >= 0;) {
    const level = levels[depth], entry = level.untried.pop();
    if (entry === undefined) {
      depth--;
      continue;
    }
    const held = (entry & HELD) !== 0, move = entry & HELD - 1, piece = pieceAt(problem, level, held)!;
    const { shape } = piece, after = levels[depth + 1];
    level.tried = { shape, start: startOf(problem, level.board, piece)!, move, held };
    after.height = level.height - lockMove(level.board, shape, move, after.board);
    if (after.board.top === 0) return levels.slice(0, depth + 1).map(({ tried }) => tried!);
    after.hold = held ? queue[level.next]?.shape : level.hold;
    after.next = level.next + (held && !level.hold ? 2 : 1);
    const key = keyOf(after), slot = Math.imul(key ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1) >>> 10;
    if (deadEnds[slot % deadEnds.length] === key) continue;
    deadEnds[slot % deadEnds.length] = key; // If it is ever met again, it has led nowhere.
    if (fillsAll && !balances(problem, after)) continue;
    listPlacements(problem, after, holdsFrom <= ++depth, fillsAll);
    if (++visited % SLICE === 0) yield;
  }
}

/** Of the ways with no half turns, one that clears the fewest rows. */
export function* solve(problem: Problem): Solving {
  const { board } = problem;
  if (board.top > SOLVED_ROWS) return undefined;
  for (let height = Math.max(1, board.top); height <= SOLVED_ROWS; height++) {
    const way = Number.isInteger(piecesToFill(board, height)) ? yield* solveUnder(problem, height, true) : undefined;
    if (way) return way;
  }
  // Cells that float over an empty row can be cleared without it.
  return board.rows.subarray(0, board.top).includes(0) ? yield* solveUnder(problem, SOLVED_ROWS, false) : undefined;
}
