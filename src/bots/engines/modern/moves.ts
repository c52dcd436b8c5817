/** Every placement that a modern piece can reach, found for a whole row of positions at a time. */
import { WIDEST } from "../../../modes/parts/custom.ts";
import { LAST_QUARTER_KICK, SPAWN_Y, spawnX } from "../../../modes/parts/srs.ts";
import { type Piece, pieceAt } from "../../../sim/piece.ts";
import type { Spin } from "../../../sim/rules.ts";
import { lowestBit } from "../bits.ts";
import { type BitShape, type Board, formFitsAt, fullRow, HEIGHT } from "./bit_rows.ts";

/** A form's corner, its orientation and the index of its spin in `SPINS`, packed into one integer. */
export type Move = number;

export const SPINS: readonly Spin[] = ["none", "mini", "full"];
export const MOST_MOVES = 4 * WIDEST * HEIGHT;

const packMove = (x: number, y: number, orientation: number): Move => x | y << 4 | orientation << 10;
export const moveX = (move: Move): number => move & 15;
export const moveY = (move: Move): number => move >> 4 & 63;
export const moveOrientation = (move: Move): number => move >> 10 & 3;
export const moveSpin = (move: Move): number => move >> 12;

export function moveOf({ x, y, orientation, form }: Piece): Move {
  return packMove(x + form.min[0], y + form.min[1], orientation);
}

export function pieceOf({ shape }: BitShape, move: Move): Piece {
  const orientation = moveOrientation(move), { min, cells } = shape.forms[orientation];
  const paint = shape.letter.repeat(cells.length);
  return pieceAt(shape, paint, [moveX(move) - min[0], moveY(move) - min[1], 0], orientation);
}

/** Where a new piece is once it has fallen up to `rows` from its spawn, or undefined if it is blocked. */
export function spawnMove(board: Board, { forms: [form] }: BitShape, rows: number): Move | undefined {
  const x = spawnX(board.width) + form.form.min[0];
  let y = SPAWN_Y + form.form.min[1];
  if (!formFitsAt(board, form, x, y)) return undefined;
  for (; rows > 0 && formFitsAt(board, form, x, y - 1); rows--) y--;
  return packMove(x, y, 0);
}

// Each table has a line for each orientation and row, whose bits are the corner's x. Margins take stray kicks.
const MARGIN = 4;
const LINES = HEIGHT + 2 * MARGIN;
const free = new Int32Array(4 * LINES);
const reached = new Int32Array(4 * LINES);
const unexplored = new Int32Array(4 * LINES);
const turnedInto = new Int32Array(4 * LINES);
const lastKickedInto = new Int32Array(4 * LINES);
const agenda = new Int32Array(4 * LINES);
let agendaSize = 0;

/** No turn moves a corner down by more than this before it kicks. */
const DEEPEST_TURN = 2;

function lineOf(orientation: number, y: number): number {
  return orientation * LINES + MARGIN + y;
}

function shifted(bits: number, by: number): number {
  return by >= 0 ? bits << by : bits >> -by;
}

function reach(line: number, bits: number): void {
  const fresh = bits & ~reached[line];
  if (fresh === 0) return;
  if (unexplored[line] === 0) agenda[agendaSize++] = line;
  reached[line] |= fresh;
  unexplored[line] |= fresh;
}

/** Fills in `free` for rows below `end`. Rows from `skyY` up count as reached, so they are never explored. */
function prepare({ width, rows, top }: Board, { forms }: BitShape, end: number, skyY: number): void {
  for (let orientation = 0; orientation < 4; orientation++) {
    const { cells, reach, rows: { length: height } } = forms[orientation], inside = fullRow(width - reach);
    for (let y = 0, line = lineOf(orientation, 0); y < end; y++, line++) {
      let blocked = 0;
      if (y < top) {
        blocked = rows[y + cells[1]] >> cells[0] | rows[y + cells[3]] >> cells[2] |
          rows[y + cells[5]] >> cells[4] | rows[y + cells[7]] >> cells[6];
      }
      free[line] = y + height > HEIGHT ? 0 : inside & ~blocked;
      reached[line] = y >= skyY ? free[line] : 0;
      turnedInto[line] = lastKickedInto[line] = 0;
    }
  }
}

function explore({ forms }: BitShape, turnCount: number): void {
  while (agendaSize > 0) {
    const line = agenda[--agendaSize], orientation = line / LINES | 0, y = line - lineOf(orientation, 0);
    const open = free[line] & ~reached[line];
    let bits = unexplored[line];
    for (let more; (more = (bits << 1 | bits >> 1) & open & ~bits) !== 0;) bits |= more;
    reached[line] |= bits;
    unexplored[line] = 0;
    reach(line - 1, bits & free[line - 1]);

    for (let turn = 0; turn < turnCount; turn++) {
      const { to, kicks } = forms[orientation].turns[turn];
      for (let kick = 0, refused = bits; refused !== 0 && kick < kicks.length; kick += 2) {
        const target = lineOf(to, y + kicks[kick + 1]);
        const fitting = shifted(refused, kicks[kick]) & free[target];
        if (fitting === 0) continue;
        refused &= ~shifted(fitting, -kicks[kick]);
        turnedInto[target] |= fitting;
        if (turn < 2 && kick === 2 * LAST_QUARTER_KICK) lastKickedInto[target] |= fitting;
        reach(target, fitting);
      }
    }
  }
}

/** The two corners beside a T's point in each orientation, as bits: bottom left, bottom right, top left, top right. */
const BESIDE_POINT = [0b1100, 0b0101, 0b0011, 0b1010];

function spinOfT({ width, rows }: Board, { forms }: BitShape, x: number, y: number, orientation: number): number {
  const line = lineOf(orientation, y), { min } = forms[orientation].form;
  if ((turnedInto[line] >> x & 1) === 0) return 0;
  const centreX = x - min[0], centreY = y - min[1], walls = 1 | 2 << width;
  const below = centreY === 0 ? -1 : (rows[centreY - 1] << 1 | walls) >> centreX;
  const above = centreY === HEIGHT - 1 ? -1 : (rows[centreY + 1] << 1 | walls) >> centreX;
  const open = ~(below & 1 | below >> 1 & 2 | above << 2 & 4 | above << 1 & 8) & 15;
  if (open & open - 1) return 0;
  return (open & BESIDE_POINT[orientation]) === 0 || lastKickedInto[line] >> x & 1 ? 2 : 1;
}

/** The corners in this line that a turn leads to, and from which the form can move neither sideways nor up. */
function stuckIn(line: number): number {
  return turnedInto[line] & ~(free[line] << 1 | free[line] >> 1 | free[line + 1]);
}

/** Writes one move for each set of cells where the piece can lock, with its best spin, and answers how many. */
export function findMoves(board: Board, shape: BitShape, start: Move, halfTurns: boolean, moves: Int32Array): number {
  const { forms } = shape, skyY = board.top + DEEPEST_TURN;
  // Well above the stack every position can be reached, so the search may begin just over it.
  const inSky = moveY(start) > skyY && skyY + MARGIN < HEIGHT;
  if (inSky) {
    prepare(board, shape, skyY + MARGIN, skyY);
    for (let orientation = 0; orientation < 4; orientation++) {
      reach(lineOf(orientation, skyY - 1), fullRow(board.width - forms[orientation].reach));
    }
  } else {
    prepare(board, shape, HEIGHT, HEIGHT);
    reach(lineOf(moveOrientation(start), moveY(start)), 1 << moveX(start));
  }
  explore(shape, halfTurns ? 3 : 2);

  const { spins } = shape;
  let count = 0;
  for (let orientation = 3; orientation >= 0; orientation--) {
    const { twin } = forms[orientation];
    for (let y = Math.min(board.top, HEIGHT - 1); y >= 0; y--) {
      const line = lineOf(orientation, y);
      if (twin !== orientation) {
        reached[lineOf(twin, y)] |= reached[line];
        turnedInto[lineOf(twin, y)] |= turnedInto[line];
        continue;
      }
      for (let resting = reached[line] & ~free[line - 1]; resting !== 0; resting &= resting - 1) {
        const x = lowestBit(resting);
        const spin = !spins
          ? 0
          : spins === "ifStuck"
          ? (stuckIn(line) >> x & 1) * 2
          : spinOfT(board, shape, x, y, orientation);
        moves[count++] = packMove(x, y, orientation) | spin << 12;
      }
    }
  }
  return count;
}
