/** A flat well as one integer a row, and the modern shapes and kicks in the same terms. */
import { KICK_SYSTEMS, SRS_SHAPES } from "../../../modes/parts/srs.ts";
import { type Turn, turnOrientation } from "../../../sim/geometry.ts";
import type { Rules } from "../../../sim/rules.ts";
import type { Form, Shape } from "../../../sim/shape.ts";
import { EMPTY, type Well } from "../../../sim/well.ts";

const STANDARD_WIDTH = 10;
export const HEIGHT = 40;

export function fullRow(width: number): number {
  return (1 << width) - 1;
}

export interface Board {
  width: number;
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
  /** Its width less one. */
  readonly reach: number;
  /** The first orientation that has the same cells. */
  readonly twin: number;
  /** The two quarter turns, then the half turn. `kicks` is dx, dy, dx, dy... for the corner. */
  readonly turns: readonly { readonly to: number; readonly kicks: Int32Array }[];
}

export interface BitShape {
  readonly shape: Shape;
  readonly forms: readonly BitForm[];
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

function bitShape(shape: Shape, { kicks: kicksOf, spinners }: Turning): BitShape {
  const outlines = shape.forms.map((form) => rowsOf(form).join());
  const forms = shape.forms.map((form, orientation): BitForm => ({
    form,
    rows: rowsOf(form),
    cells: Int32Array.from(form.cells.flatMap(([x, y]) => [x - form.min[0], y - form.min[1]])),
    reach: form.max[0] - form.min[0],
    twin: outlines.indexOf(outlines[orientation]),
    turns: TURNS.map((turn) => {
      const to = turnOrientation(orientation, turn), { min } = shape.forms[to];
      const kicks = kicksOf(shape.name, orientation, turn)
        .flatMap(([dx, dy]) => [dx + min[0] - form.min[0], dy + min[1] - form.min[1]]);
      return { to, kicks: Int32Array.from(kicks) };
    }),
  }));
  const isT = shape.name === "T", scores = spinners === "all" || (spinners === "t" && isT);
  return { shape, forms, spins: !scores ? undefined : isT ? "byCorners" : "ifStuck" };
}

export type BitShapes = Readonly<Record<string, BitShape>>;

export function bitShapesFor(turning: Turning): BitShapes {
  return Object.fromEntries(Object.values(SRS_SHAPES).map((shape) => [shape.name, bitShape(shape, turning)]));
}

/** Under the standard rules. */
export const BIT_SHAPES: BitShapes = bitShapesFor({ kicks: KICK_SYSTEMS.srs, spinners: "t" });

export function emptyBoard(width = STANDARD_WIDTH): Board {
  return { width, rows: new Int32Array(HEIGHT + 4), top: 0 };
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
  const end = y + form.rows.length, top = Math.max(board.top, end), full = fullRow(board.width);
  let kept = 0;
  for (let row = 0; row < top; row++) {
    const cells = row >= y && row < end ? board.rows[row] | form.rows[row - y] << x : board.rows[row];
    if (cells !== full) into.rows[kept++] = cells;
  }
  for (let row = kept; row < into.top; row++) into.rows[row] = 0;
  into.width = board.width;
  into.top = kept;
  return top - kept;
}
