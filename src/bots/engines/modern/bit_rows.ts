/** A flat well as one integer a row, and the modern shapes and kicks in the same terms. */
import { KICK_SYSTEMS, SRS_SHAPES } from "../../../modes/parts/srs.ts";
import { type Turn, turnOrientation } from "../../../sim/geometry.ts";
import type { Kicks, Rules } from "../../../sim/rules.ts";
import type { Form, Shape } from "../../../sim/shape.ts";
import { EMPTY, type Well } from "../../../sim/well.ts";

const STANDARD_WIDTH = 10;
export const HEIGHT = 40;

export function fullRow(width: number): number {
  return (1 << width) - 1;
}

export interface Board {
  width: number;
  /** Bit x of row y is set where that cell is filled. Spare full rows on top are the ceiling. */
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
  /** Its width less one. */
  readonly reach: number;
  /**
   * The kicks that lead into it: those of the two quarter turns, then of the half turn. Each is three numbers: the
   * corner's dx; the way back to where it came from, as 4 for each row and 1 for each orientation; and the index at
   * which its turn's kicks begin.
   */
  readonly kicks: Int32Array;
}

export interface BitShape {
  readonly shape: Shape;
  readonly forms: readonly BitForm[];
  /** How many of the forms differ in their cells. Those come first. */
  readonly distinct: number;
  /** 2 if a half turn gives the same cells, and otherwise 0. */
  readonly twin: number;
  /** How a spin is told, where this shape can score one. */
  readonly spins?: "byCorners" | "ifStuck";
}

const TURNS: readonly Turn[] = ["ccw", "cw", "flip"];

function rowsOf({ cells, min, max }: Form): Int32Array {
  const rows = new Int32Array(max[1] - min[1] + 1);
  for (const [x, y] of cells) rows[y - min[1]] |= 1 << x - min[0];
  return rows;
}

type Turning = NonNullable<Rules["turning"]>;

function kicksInto({ name, forms }: Shape, to: number, kicksOf: Kicks): Int32Array {
  const table: number[] = [];
  for (const turn of TURNS) {
    const from = forms.findIndex((_, other) => turnOrientation(other, turn) === to), first = table.length;
    const [x, y] = [0, 1].map((axis) => forms[to].min[axis] - forms[from].min[axis]);
    for (const [dx, dy] of kicksOf(name, from, turn)) table.push(x + dx, from - to - 4 * (y + dy), first);
  }
  return Int32Array.from(table);
}

function bitShape(shape: Shape, { kicks, spinners }: Turning): BitShape {
  const outlines = shape.forms.map((form) => rowsOf(form).join());
  const forms = shape.forms.map((form, orientation): BitForm => ({
    form,
    rows: rowsOf(form),
    cells: Int32Array.from(form.cells.flatMap(([x, y]) => [x - form.min[0], y - form.min[1]])),
    reach: form.max[0] - form.min[0],
    kicks: kicksInto(shape, orientation, kicks),
  }));
  const isT = shape.name === "T", scores = spinners === "all" || (spinners === "t" && isT);
  const spins = !scores ? undefined : isT ? "byCorners" : "ifStuck";
  return { shape, forms, distinct: new Set(outlines).size, twin: outlines[0] === outlines[2] ? 2 : 0, spins };
}

export type BitShapes = Readonly<Record<string, BitShape>>;

export function bitShapesFor(turning: Turning): BitShapes {
  return Object.fromEntries(Object.values(SRS_SHAPES).map((shape) => [shape.name, bitShape(shape, turning)]));
}

/** Under the standard rules. */
export const BIT_SHAPES: BitShapes = bitShapesFor({ kicks: KICK_SYSTEMS.srs, spinners: "t" });

export function emptyBoard(width = STANDARD_WIDTH): Board {
  return { width, rows: new Int32Array(HEIGHT + 4).fill(-1, HEIGHT), top: 0 };
}

export function boardOf(well: Well): Board {
  const { width } = well, board = emptyBoard(width);
  well.cells.forEach((cell, index) => {
    if (cell === EMPTY) return;
    board.top = Math.floor(index / width) + 1;
    board.rows[board.top - 1] |= 1 << index % width;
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
  const { rows } = into, from = board.rows, added = form.rows, full = (1 << board.width) - 1;
  const top = Math.max(board.top, y + added.length);
  for (let row = Math.max(top, into.top) - 1; row >= 0; row--) rows[row] = from[row];
  for (let row = 0; row < added.length; row++) rows[y + row] |= added[row] << x;
  let kept = 0;
  // A given board may have a full row anywhere.
  while (kept < top && rows[kept] !== full) kept++;
  for (let row = kept; row < top; row++) {
    const cells = rows[row];
    rows[row] = 0;
    if (cells !== full) rows[kept++] = cells;
  }
  into.width = board.width;
  // It may also have cells that float, with empty rows under them.
  for (into.top = kept; into.top > 0 && rows[into.top - 1] === 0;) into.top--;
  return top - kept;
}
