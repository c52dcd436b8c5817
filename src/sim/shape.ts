import { type Bounds, boundsOf, type Cell, ORIENTATIONS, orientCell } from "./geometry.ts";

/** A shape in one orientation: its cells, in listed order, as offsets from the origin. */
export interface Form extends Bounds {
  readonly cells: readonly Cell[];
}

export interface Shape {
  readonly name: string;
  /** What its cells become on the board, unless they are fruit. */
  readonly letter: string;
  /** The point that it turns about. */
  readonly centre: Cell;
  /** Indexed by orientation. */
  readonly forms: readonly Form[];
}

export type FlatCell = readonly [x: number, y: number];

function formsOf(cells: readonly Cell[], centre: Cell, count: number): Form[] {
  return Array.from({ length: count }, (_, orientation) => {
    const turned = cells.map((cell) => orientCell(cell, orientation, centre));
    const { min, max } = boundsOf(turned);
    return { cells: turned, min, max };
  });
}

export function flatShape(name: string, cells: readonly FlatCell[], [x, y]: FlatCell = [0, 0]): Shape {
  const centre: Cell = [x, y, 0];
  return { name, letter: name, centre, forms: formsOf(cells.map(([x, y]) => [x, y, 0]), centre, 4) };
}

/** Its forms are worked out when first wanted: all bricks have a thousand, for which a flat game should not wait. */
export function solidShape(name: string, letter: string, cells: readonly Cell[], centre: Cell = [0, 0, 0]): Shape {
  let forms: Form[] | undefined;
  return {
    name,
    letter,
    centre,
    get forms(): readonly Form[] {
      return forms ??= formsOf(cells, centre, ORIENTATIONS.length);
    },
  };
}

/** The shape with every cell staying put when it turns. */
export function unturning(shape: Shape): Shape {
  return { ...shape, forms: shape.forms.map(() => shape.forms[0]) };
}

export function byName(shapes: readonly Shape[]): Readonly<Record<string, Shape>> {
  return Object.fromEntries(shapes.map((shape) => [shape.name, shape]));
}
