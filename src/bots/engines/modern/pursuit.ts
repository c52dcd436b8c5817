/**
 * Playing for a perfect clear. One beam runs through the pieces in view, and on through many guesses at those that
 * follow. Each way that empties the board is then traced back, to find the move that does best over all the guesses.
 */
import { lowestBit } from "../bits.ts";
import { type BitShape, type Board, emptyBoard } from "./bit_rows.ts";
import { findMoves, lockMove, MOST_MOVES, type Move, moveTop, spawnMove } from "./moves.ts";
import { isFillable, roughness } from "./room.ts";
import { attackOf, isHardAfter, type Streak } from "./streak.ts";

/** Each is a bit of a small integer. */
export const GUESSES = 30;
export const MOST_ROWS = 6;

/** One place in the queue: each shape that it may be, with a bit for each guess in which it is. */
export interface QueueSlot {
  /** Slots that are sure to be the same shape share it. */
  readonly id: number;
  readonly shapes: readonly { readonly shape: BitShape; readonly guesses: number }[];
}

export interface Chase extends Streak {
  readonly board: Board;
  /** The rows to clear, and the pieces that takes. */
  readonly height: number;
  readonly pieces: number;
  /** The piece that can be played in place of the next, if the rules have a hold. */
  readonly spare: QueueSlot | undefined;
  readonly queue: readonly QueueSlot[];
  /** For the first placement, where the queue's piece and the spare one start; undefined if one cannot be played. */
  readonly starts: readonly [next: Move | undefined, spare: Move | undefined];
  readonly rowsLost: number;
  /** How many states are kept after each piece. */
  readonly width: number;
}

export interface Prospect {
  readonly shape: BitShape;
  readonly move: Move;
  /** The share of the guesses in which the board is emptied, and the mean attack, counting the others as none. */
  readonly chance: number;
  readonly attack: number;
}

interface State extends Streak {
  /** Two rows to a number. */
  readonly low: number;
  readonly middle: number;
  readonly high: number;
  readonly height: number;
  readonly spare: QueueSlot | undefined;
  /** Lower is better. */
  readonly rank: number;
  readonly earned: number;
  /** Those in which it can be reached. */
  guesses: number;
  ways: Way | null;
  /** For each guess, one more than the most attack from here to the empty board, or 0 if there is no way. */
  best: number[] | null;
}

/** One of the moves that lead to a state. */
interface Way {
  readonly from: State;
  readonly shape: BitShape;
  readonly move: Move;
  readonly attack: number;
  readonly guesses: number;
  readonly other: Way | null;
}

/** The states after one more piece. */
interface Layer {
  readonly states: Map<number, State>;
  /** How many there are of each rank, and how many of those up to `bar`, past which no more are let in. */
  readonly counts: Int32Array;
  admitted: number;
  bar: number;
}

/** Ranks are counted from the middle of a table. Clearing a row takes away faces to count, which is made up for. */
const RANKS = 256, EVEN_RANK = 64, ROW_RANK = 2;
/** It stops for breath after so many states. */
const SLICE = 128;
const found = new Int32Array(MOST_MOVES), before = emptyBoard(), after = emptyBoard();

function unpack({ low, middle, high }: State, width: number): void {
  const { rows } = before;
  [rows[0], rows[1], rows[2]] = [low & 0xffff, low >> 16, middle & 0xffff];
  [rows[3], rows[4], rows[5]] = [middle >> 16, high & 0xffff, high >> 16];
  before.width = width;
  for (before.top = MOST_ROWS; before.top > 0 && rows[before.top - 1] === 0;) before.top--;
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ hash >>> 15 ^ value, 0x9e3779b1);
}

/** Offers the layer every placement of `shape` on `before`. */
function place(
  { width }: Chase,
  layer: Layer,
  from: State,
  shape: BitShape,
  start: Move,
  guesses: number,
  spare: QueueSlot | undefined,
): void {
  const { states, counts } = layer, { rows } = after;
  for (let i = findMoves(before, shape, start, true, found) - 1; i >= 0; i--) {
    const move = found[i];
    if (moveTop(shape, move) > from.height) continue;
    const cleared = lockMove(before, shape, move, after), height = from.height - cleared;
    const attack = attackOf(from, move, cleared, after.top === 0), earned = from.earned + attack;
    const rank = Math.max(0, EVEN_RANK + roughness(after, height) - ROW_RANK * height - earned);
    if (rank > layer.bar || (after.top === 0 ? height > 0 : !isFillable(after, height))) continue;
    const low = rows[0] | rows[1] << 16, middle = rows[2] | rows[3] << 16, high = rows[4] | rows[5] << 16;
    const combo = cleared > 0 ? from.combo + 1 : 0, lastClearHard = isHardAfter(from, move, cleared);
    // Two states that clash are taken for one. That is rare, and costs no more than a hope that comes to nothing.
    const key = mix(mix(mix(mix(0, low), middle), high), (spare?.id ?? 0) | combo << 8 | +lastClearHard << 7) >> 1;
    let state = states.get(key);
    if (!state) {
      if (rank === layer.bar && layer.admitted >= width) continue;
      state = { low, middle, high, height, spare, combo, lastClearHard, rank, earned, guesses, ways: null, best: null };
      states.set(key, state);
      counts[rank]++;
      layer.admitted++;
      while (layer.admitted - counts[layer.bar] >= width) layer.admitted -= counts[layer.bar--];
    }
    state.guesses |= guesses;
    state.ways = { from, shape, move, attack, guesses, other: state.ways };
  }
}

function expand(chase: Chase, layer: Layer, from: State, depth: number): void {
  const next = chase.queue[depth];
  unpack(from, chase.board.width);
  for (let side = 0; side < 2; side++) {
    const played = side === 0 ? next : from.spare, kept = side === 0 ? from.spare : next;
    if (!played || (side === 1 && played.id === next.id && depth > 0)) continue;
    for (const { shape, guesses } of played.shapes) {
      if ((guesses & from.guesses) === 0) continue;
      const start = depth === 0 ? chase.starts[side] : spawnMove(before, shape, 1 + chase.rowsLost);
      if (start !== undefined) place(chase, layer, from, shape, start, guesses & from.guesses, kept);
    }
  }
}

function traceBack({ ways, best }: State): void {
  for (let way = ways; best && way; way = way.other) {
    const earlier = way.from.best ??= Array(GUESSES).fill(0);
    for (let guesses = way.guesses; guesses !== 0; guesses &= guesses - 1) {
      const guess = lowestBit(guesses);
      if (best[guess] > 0) earlier[guess] = Math.max(earlier[guess], best[guess] + way.attack);
    }
  }
}

/** One for each first move after which the board may be emptied. */
export function* pursue(chase: Chase): Generator<void, Prospect[]> {
  const { board: { rows }, height, spare, combo, lastClearHard } = chase;
  const [low, middle, high] = [0, 2, 4].map((y) => rows[y] | rows[y + 1] << 16), guesses = (1 << GUESSES) - 1;
  const layers: State[][] = [[
    { low, middle, high, height, spare, combo, lastClearHard, rank: 0, earned: 0, guesses, ways: null, best: null },
  ]];
  for (let depth = 0; depth < chase.pieces; depth++) {
    const layer: Layer = { states: new Map(), counts: new Int32Array(RANKS), admitted: 0, bar: RANKS - 1 };
    for (let i = 0; i < layers[depth].length; i++) {
      expand(chase, layer, layers[depth][i], depth);
      if (i % SLICE === SLICE - 1) yield;
    }
    layers.push([...layer.states.values()].sort((a, b) => a.rank - b.rank).slice(0, chase.width));
    yield;
  }
  for (const state of layers.at(-1)!) state.best = Array(GUESSES).fill(1);
  for (let depth = chase.pieces; depth > 1; depth--) layers[depth].forEach(traceBack);
  return layers[1].flatMap(({ ways, best }) => {
    const open = best?.filter((attack) => attack > 0) ?? [];
    if (open.length === 0) return [];
    const { shape, move, attack } = ways!;
    const total = open.reduce((sum, later) => sum + attack + later - 1, 0);
    return [{ shape, move, chance: open.length / GUESSES, attack: total / GUESSES }];
  });
}
