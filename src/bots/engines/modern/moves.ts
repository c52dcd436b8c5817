/**
 * Every placement that a modern piece can reach, found for a whole row of positions at a time. Falling and sliding
 * reach nearly all of them, so turns are tried backwards, and only into the few positions that are left.
 */
import { WIDEST } from "../../../modes/parts/custom.ts";
import { LAST_QUARTER_KICK, SPAWN_Y, spawnX } from "../../../modes/parts/srs.ts";
import { type Piece, pieceAt } from "../../../sim/piece.ts";
import type { Spin } from "../../../sim/rules.ts";
import { type BitForm, type BitShape, type Board, formFitsAt, HEIGHT, lockForm } from "./bit_rows.ts";

/** A form's corner, its orientation and the index of its spin in `SPINS`, packed into one integer. */
export type Move = number;

export const SPINS: readonly Spin[] = ["none", "mini", "full"];
export const MOST_MOVES = 4 * WIDEST * HEIGHT;

const packMove = (x: number, y: number, orientation: number): Move => x | y << 4 | orientation << 10;
const moveX = (move: Move): number => move & 15;
export const moveY = (move: Move): number => move >> 4 & 63;
const moveOrientation = (move: Move): number => move >> 10 & 3;
export const moveSpin = (move: Move): number => move >> 12;

export function moveOf({ x, y, orientation, form }: Piece): Move {
  return packMove(x + form.min[0], y + form.min[1], orientation);
}

export function pieceOf({ shape }: BitShape, move: Move): Piece {
  const orientation = moveOrientation(move), { min, cells } = shape.forms[orientation];
  const paint = shape.letter.repeat(cells.length);
  return pieceAt(shape, paint, [moveX(move) - min[0], moveY(move) - min[1], 0], orientation);
}

/** Makes `into` the board after the move, and answers how many rows that cleared. */
export function lockMove(board: Board, { forms }: BitShape, move: Move, into: Board): number {
  return lockForm(board, forms[moveOrientation(move)], moveX(move), moveY(move), into);
}

/** One more than the move's highest row. */
export function moveTop({ forms }: BitShape, move: Move): number {
  return moveY(move) + forms[moveOrientation(move)].rows.length;
}

/** Where a new piece is once it has fallen up to `rows` from its spawn, or undefined if it is blocked. */
export function spawnMove(board: Board, shape: BitShape, rows: number): Move | undefined {
  const { min } = shape.forms[0].form;
  return fallenMove(board, shape, packMove(spawnX(board.width) + min[0], SPAWN_Y + min[1], 0), rows);
}

/** The same for a piece that appears at `start`. */
export function fallenMove(board: Board, { forms }: BitShape, start: Move, rows: number): Move | undefined {
  const x = moveX(start), form = forms[moveOrientation(start)];
  let y = moveY(start);
  const clearRows = Math.min(rows, y - board.top);
  if (clearRows >= 0) {
    y -= clearRows;
    rows -= clearRows;
  } else if (!formFitsAt(board, form, x, y)) return undefined;
  for (; rows > 0 && formFitsAt(board, form, x, y - 1); rows--) y--;
  return packMove(x, y, moveOrientation(start));
}

// Each table has a line for each row and orientation, whose bits are the corner's x. Margins take stray kicks.
const MARGIN = 4;
const ROW = 4;
const FLOOR = ROW * MARGIN;
const free = new Int32Array(ROW * (HEIGHT + 4 * MARGIN));
const reached = new Int32Array(free.length);
/** The lines that have a position not yet reached. */
const unfinished = new Int32Array(ROW * HEIGHT);
/** Moves that differ only in x: the corners as bits, and the rest of the move. */
const groupCorners = new Int32Array(3 * ROW * HEIGHT);
const groupMoves = new Int32Array(groupCorners.length);

/** No turn moves a corner up or down by more than this before it kicks. */
const LONGEST_TURN = 2;
/** Bits are first moved this far left, so that a shift to the right can take them either way. */
const SLACK = 8;
/** How much of a form's `kicks` one kick takes, and one quarter turn. */
const KICK = 3, QUARTER_TURN = KICK * (LAST_QUARTER_KICK + 1);
/** Where the full spins begin in a line of spins. */
const FULL_SPINS = 16;

/** `bits`, and all of `open` that can be slid to from them. */
function slide(bits: number, open: number): number {
  // A carry runs through the open bits one way. The other way goes by strides that double.
  bits |= (open + bits ^ open) & open;
  bits |= bits >> 1 & open;
  bits |= bits >> 2 & (open &= open >> 1);
  bits |= bits >> 4 & (open &= open >> 2);
  return bits | bits >> 8 & open & open >> 4;
}

/**
 * Fills in one orientation's lines from the row `top` down, falling and sliding from the corners `sky`. Adds to the
 * `count` lines that are unfinished, and answers how many there now are.
 */
function pour(board: Board, shape: BitShape, orientation: number, top: number, sky: number, count: number): number {
  const { rows } = board, { cells, reach } = shape.forms[orientation], { twin } = shape;
  const inside = (1 << board.width - reach) - 1;
  const x0 = cells[0], y0 = cells[1], x1 = cells[2], y1 = cells[3];
  const x2 = cells[4], y2 = cells[5], x3 = cells[6], y3 = cells[7];
  for (let y = top, line = FLOOR + ROW * y + orientation, bits = sky; y >= 0; y--, line -= ROW) {
    const open = inside & ~(rows[y + y0] >> x0 | rows[y + y1] >> x1 | rows[y + y2] >> x2 | rows[y + y3] >> x3);
    bits &= open;
    bits = slide(bits, open);
    unfinished[count] = line;
    count += bits - open >>> 31;
    free[line] = free[line + twin] = open;
    reached[line] = reached[line + twin] = bits;
  }
  return count;
}

/** Of the corners `from`, those whose turn into `line` comes as far as the kick at `at`, once that has moved them. */
function kickedBy(kicks: Int32Array, at: number, line: number, from: number): number {
  const source = line + kicks[at + 1];
  for (let earlier = kicks[at + 2]; earlier < at; earlier += KICK) {
    from &= ~(free[source - kicks[earlier + 1]] << SLACK >> SLACK + kicks[earlier]);
  }
  return from << SLACK + kicks[at] >> SLACK;
}

/** Of the corners `wanted` in `line`, those that the kicks from `at` to `end` lead to from a reached position. */
function turnedInto(kicks: Int32Array, at: number, end: number, line: number, wanted: number): number {
  let entered = 0;
  for (const wide = wanted << SLACK; at < end && entered !== wanted; at += KICK) {
    const from = wide >> SLACK + kicks[at] & reached[line + kicks[at + 1]];
    if (from !== 0) entered |= kickedBy(kicks, at, line, from);
  }
  return entered;
}

function kicksEnd({ kicks }: BitForm, halfTurns: boolean): number {
  return halfTurns ? kicks.length : 2 * QUARTER_TURN;
}

/** Goes round the `count` unfinished lines, adding what takes a turn to reach, until there is no more. */
function finish({ forms, twin }: BitShape, count: number, halfTurns: boolean): void {
  if (twin !== 0) { for (let i = 0, end = count; i < end; i++) unfinished[count++] = unfinished[i] + twin; }
  for (let i = 0, unchanged = 0; unchanged < count; unchanged++, i = i + 1 === count ? 0 : i + 1) {
    const line = unfinished[i], left = free[line] & ~reached[line];
    if (left === 0) continue;
    const form = forms[line & ROW - 1];
    let fresh = slide(reached[line + ROW] & left, left);
    fresh |= turnedInto(form.kicks, 0, kicksEnd(form, halfTurns), line, left ^ fresh);
    if (fresh === 0) continue;
    reached[line] |= slide(fresh, left);
    unchanged = 0;
  }
}

/** Of the corners `resting`, those that a T can enter by a mini spin, and from bit `FULL_SPINS` by a full one. */
function spinsOfT({ width, rows }: Board, form: BitForm, line: number, resting: number, halfTurns: boolean): number {
  const { kicks, form: { min } } = form, centreY = (line - FLOOR >> 2) - min[1], walls = 1 | 2 << width;
  const lowLeft = centreY === 0 ? -1 : (rows[centreY - 1] << 1 | walls) >> -min[0], lowRight = lowLeft >> 2;
  const highLeft = (rows[centreY + 1] << 1 | walls) >> -min[0], highRight = highLeft >> 2;
  const low = lowLeft & lowRight, high = highLeft & highRight;
  const cornered = resting & (low & (highLeft | highRight) | high & (lowLeft | lowRight));
  if (cornered === 0) return 0;
  const spun = turnedInto(kicks, 0, kicksEnd(form, halfTurns), line, cornered);
  let full = spun & [high, lowLeft & highLeft, low, lowRight & highRight][line & ROW - 1];
  for (let end = QUARTER_TURN; end <= 2 * QUARTER_TURN; end += QUARTER_TURN) {
    full |= turnedInto(kicks, end - KICK, end, line, spun ^ full);
  }
  return spun ^ full | full << FULL_SPINS;
}

/** The same for any other shape, which has spun if it can then move neither sideways nor up. */
function stuckSpins({ forms, distinct }: BitShape, line: number, resting: number, halfTurns: boolean): number {
  const stuck = resting & ~(free[line] << 1 | free[line] >> 1 | free[line + ROW]);
  let spun = 0;
  for (let twin = line & ROW - 1; twin < ROW; twin += distinct, line += distinct) {
    spun |= turnedInto(forms[twin].kicks, 0, kicksEnd(forms[twin], halfTurns), line, stuck);
  }
  return spun << FULL_SPINS;
}

/** Sets the margin over `line`, as far as a kick can look. */
function fillAbove(line: number, bits: number): void {
  free[line + ROW] =
    free[line + 2 * ROW] =
    free[line + 3 * ROW] =
    free[line + 4 * ROW] =
      bits;
  reached[line + ROW] =
    reached[line + 2 * ROW] =
    reached[line + 3 * ROW] =
    reached[line + 4 * ROW] =
      bits;
}

/** Well above the stack every position can be reached, so the search may begin just over it. */
function exploreFromSky(board: Board, shape: BitShape, halfTurns: boolean): void {
  const { distinct } = shape, { top } = board, sky = FLOOR + ROW * top;
  let count = 0;
  for (let turned = 0; turned < distinct; turned++) count = pour(board, shape, turned, top, -1, count);
  if (distinct === 1 || (count === 0 && shape.spins === undefined)) return; // An O's turns go nowhere.
  for (let turned = 0; turned < ROW; turned++) fillAbove(sky + turned, free[sky + turned]);
  finish(shape, count, halfTurns);
}

function exploreFrom(board: Board, shape: BitShape, start: Move, halfTurns: boolean): void {
  const top = Math.min(HEIGHT - 1, Math.max(board.top + 1, moveY(start)) + LONGEST_TURN);
  let count = 0;
  for (let turned = 0; turned < ROW - shape.twin; turned++) count = pour(board, shape, turned, top, 0, count);
  for (let turned = 0; turned < ROW; turned++) fillAbove(FLOOR + ROW * top + turned, 0);
  for (let line = FLOOR + ROW * moveY(start) + moveOrientation(start), bits = 1 << moveX(start); bits !== 0;) {
    bits = (reached[line] = slide(bits, free[line])) & free[line -= ROW];
  }
  finish(shape, count, halfTurns);
}

/** Groups the corners that have something under them, and answers how many groups there are. */
function groupResting({ distinct, twin }: BitShape, top: number): number {
  let count = 0;
  for (let orientation = distinct - 1; orientation >= 0; orientation--) {
    for (let y = top, line = FLOOR + ROW * y + orientation; y >= 0; y--, line -= ROW) {
      const resting = (reached[line] | reached[line + twin]) & ~free[line - ROW];
      groupCorners[count] = resting;
      groupMoves[count] = y << 4 | orientation << 10;
      count += -resting >>> 31; // A branch here would be guessed wrong half the time.
    }
  }
  return count;
}

/** Moves the corners that can be spun into to groups of their own, and answers how many groups there then are. */
function groupSpins(board: Board, shape: BitShape, count: number, halfTurns: boolean): number {
  for (let group = count - 1; group >= 0; group--) {
    const move = groupMoves[group], orientation = moveOrientation(move), line = FLOOR + ROW * moveY(move) + orientation;
    let spun = shape.spins === "ifStuck"
      ? stuckSpins(shape, line, groupCorners[group], halfTurns)
      : spinsOfT(board, shape.forms[orientation], line, groupCorners[group], halfTurns);
    for (let spin = 1; spun !== 0; spin++, spun >>= FULL_SPINS) {
      const corners = spun & (1 << FULL_SPINS) - 1;
      if (corners === 0) continue;
      const into = (groupCorners[group] ^= corners) === 0 ? group : count++;
      groupCorners[into] = corners;
      groupMoves[into] = move | spin << 12;
    }
  }
  return count;
}

/** Writes one move for each set of cells where the piece can lock, with its best spin, and answers how many. */
export function findMoves(board: Board, shape: BitShape, start: Move, halfTurns: boolean, moves: Int32Array): number {
  const { top } = board;
  if (moveY(start) > top + LONGEST_TURN && top + 2 * MARGIN < HEIGHT) exploreFromSky(board, shape, halfTurns);
  else exploreFrom(board, shape, start, halfTurns);
  let groups = groupResting(shape, Math.min(top, HEIGHT - 1)), count = 0;
  if (shape.spins !== undefined) groups = groupSpins(board, shape, groups, halfTurns);
  for (let group = 0; group < groups;) {
    const corners = groupCorners[group], rest = corners & corners - 1;
    moves[count++] = groupMoves[group] | 31 - Math.clz32(corners ^ rest);
    groupCorners[group] = rest;
    group += rest - 1 >>> 31;
  }
  return count;
}
