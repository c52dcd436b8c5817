/** A flat well as one integer a row, and the modern shapes and kicks in the same terms. */
import { kicksOf, SRS_SHAPES } from "../../../modes/parts/srs.ts";
import { type Turn, turnOrientation } from "../../../sim/geometry.ts";
import type { Form, Shape } from "../../../sim/shape.ts";
import { EMPTY, type Well } from "../../../sim/well.ts";

export const WIDTH = 10;
export const HEIGHT = 40;
export const FULL_ROW = (1 << WIDTH) - 1;

export interface Board {
  /** Bit x of row y is set where that cell is filled. Spare empty rows on top save bounds checks. */
  readonly rows: Int32Array;
  /** One more than the highest occupied row. */
  top: number;
}

/** A shape in one orientation. It is placed by the bottom left corner of its bounds, not by its origin. */
export interface BitForm {
  readonly form: Form;
  readonly rows: Int32Array;
  /** x, y, x, y... from the corner. */
  readonly cells: Int32Array;
  /** Where the corner may be, between the walls. */
  readonly inside: number;
  /** The first orientation that has the same cells. */
  readonly twin: number;
  /** The two quarter turns, then the half turn. `kicks` is dx, dy, dx, dy... for the corner. */
  readonly turns: readonly { readonly to: number; readonly kicks: Int32Array }[];
}

export interface BitShape {
  readonly shape: Shape;
  readonly forms: readonly BitForm[];
}

const TURNS: readonly Turn[] = ["ccw", "cw", "flip"];

function rowsOf({ cells, min, max }: Form): Int32Array {
  const rows = new Int32Array(max[1] - min[1] + 1);
  for (const [x, y] of cells) rows[y - min[1]] |= 1 << x - min[0];
  return rows;
}

function bitShape(shape: Shape): BitShape {
  const outlines = shape.forms.map((form) => rowsOf(form).join());
  const forms = shape.forms.map((form, orientation): BitForm => ({
    form,
    rows: rowsOf(form),
    cells: Int32Array.from(form.cells.flatMap(([x, y]) => [x - form.min[0], y - form.min[1]])),
    inside: FULL_ROW >> form.max[0] - form.min[0],
    twin: outlines.indexOf(outlines[orientation]),
    turns: TURNS.map((turn) => {
      const to = turnOrientation(orientation, turn), { min } = shape.forms[to];
      const kicks = kicksOf(shape.name, orientation, turn)
        .flatMap(([dx, dy]) => [dx + min[0] - form.min[0], dy + min[1] - form.min[1]]);
      return { to, kicks: Int32Array.from(kicks) };
    }),
  }));
  return { shape, forms };
}

export const BIT_SHAPES: Readonly<Record<string, BitShape>> = Object.fromEntries(
  Object.values(SRS_SHAPES).map((shape) => [shape.name, bitShape(shape)]),
);

export function emptyBoard(): Board {
  return { rows: new Int32Array(HEIGHT + 4), top: 0 };
}

export function boardOf(well: Well): Board {
  const board = emptyBoard();
  well.cells.forEach((cell, index) => {
    if (cell === EMPTY) return;
    board.top = Math.floor(index / WIDTH) + 1;
    board.rows[board.top - 1] |= 1 << index % WIDTH;
  });
  return board;
}

export function formFitsAt({ rows }: Board, form: BitForm, x: number, y: number): boolean {
  if (y < 0) return false;
  for (let row = 0; row < form.rows.length; row++) {
    if (rows[y + row] & form.rows[row] << x) return false;
  }
  return true;
}

/** Makes `into` the board after the form locks there, and answers how many rows that cleared. */
export function lockForm(board: Board, form: BitForm, x: number, y: number, into: Board): number {
  const end = y + form.rows.length, top = Math.max(board.top, end);
  let kept = 0;
  for (let row = 0; row < top; row++) {
    const cells = row >= y && row < end ? board.rows[row] | form.rows[row - y] << x : board.rows[row];
    if (cells !== FULL_ROW) into.rows[kept++] = cells;
  }
  for (let row = kept; row < into.top; row++) into.rows[row] = 0;
  into.top = kept;
  return top - kept;
}
