/** Which of a shape's orientations are really different. */
import { ORIENTATIONS, turnOrientation, TURNS } from "../../sim/geometry.ts";
import { type Piece, pieceAt } from "../../sim/piece.ts";
import type { Form, Shape } from "../../sim/shape.ts";

export interface Variants {
  /** For each orientation, the first that has the same cells about the origin. */
  readonly sameMoves: readonly number[];
  /** For each orientation, the first that has the same cells once moved. */
  readonly sameLook: readonly number[];
}

const known = new WeakMap<Shape, { plain: Variants; mixed: Variants }>();

/** With `ordered`, cells must match one for one, as they must when they hold different fruits. */
function compare({ forms }: Shape, ordered: boolean): Variants {
  const firstAlike = (corner: (form: Form) => readonly number[]): number[] => {
    const names = forms.map((form) => {
      const cells = form.cells.map((cell) => cell.map((at, axis) => at - corner(form)[axis]).join());
      return (ordered ? cells : cells.sort()).join(" ");
    });
    return names.map((name) => names.indexOf(name));
  };
  return { sameMoves: firstAlike(() => [0, 0, 0]), sameLook: firstAlike((form) => form.min) };
}

export function variantsOf(shape: Shape, paint: string): Variants {
  if (!known.has(shape)) known.set(shape, { plain: compare(shape, false), mixed: compare(shape, true) });
  for (let i = 1; i < paint.length; i++) {
    if (paint[i] !== paint[0]) return known.get(shape)!.mixed;
  }
  return known.get(shape)!.plain;
}

/** Every pose that fills the piece's cells with the same paint. */
export function posesOf(shape: Shape, { paint, x, y, z, orientation, form }: Piece): Piece[] {
  const { sameLook } = variantsOf(shape, paint), poses: Piece[] = [];
  shape.forms.forEach(({ min }, other) => {
    if (sameLook[other] !== sameLook[orientation]) return;
    const at = [x + form.min[0] - min[0], y + form.min[1] - min[1], z + form.min[2] - min[2]] as const;
    poses.push(pieceAt(shape, paint, at, other));
  });
  return poses;
}

function countQuarterTurns(start: number): number[] {
  const counts = ORIENTATIONS.map((_, orientation) => orientation === start ? 0 : Infinity);
  const queue = [start];
  for (const from of queue) {
    for (const turn of TURNS) {
      const to = turnOrientation(from, turn);
      if (turn === "flip" || counts[to] < Infinity) continue;
      counts[to] = counts[from] + 1;
      queue.push(to);
    }
  }
  return counts;
}

const counted: number[][] = [];

/** The fewest quarter turns from `start` to each orientation. */
export function quarterTurnsFrom(start: number): readonly number[] {
  return counted[start] ??= countQuarterTurns(start);
}
