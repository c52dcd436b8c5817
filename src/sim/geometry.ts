/** Cells and the 24 ways to turn them. x runs right, y up and z toward the viewer. */

export type Cell = readonly [x: number, y: number, z: number];

// `0 - n` rather than `-n`, which would put negative zeros in the state.
const TURN_OF_CELL = {
  ccw: ([x, y, z]: Cell): Cell => [0 - y, x, z],
  cw: ([x, y, z]: Cell): Cell => [y, 0 - x, z],
  flip: ([x, y, z]: Cell): Cell => [0 - x, 0 - y, z],
  ccwX: ([x, y, z]: Cell): Cell => [x, 0 - z, y],
  cwX: ([x, y, z]: Cell): Cell => [x, z, 0 - y],
  ccwY: ([x, y, z]: Cell): Cell => [z, y, 0 - x],
  cwY: ([x, y, z]: Cell): Cell => [0 - z, y, x],
};

/** A turn, named as seen from the positive end of its axis; z is the axis where none is named. */
export type Turn = keyof typeof TURN_OF_CELL;
export const TURNS = Object.keys(TURN_OF_CELL) as readonly Turn[];

export function isTurn(name: string): name is Turn {
  return Object.hasOwn(TURN_OF_CELL, name);
}

/** Where an orientation sends the x, y and z unit steps. */
type Axes = readonly Cell[];

function allOrientations(): Axes[] {
  const upright: Axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
  const faces: Turn[][] = [[], ["ccwX"], ["cwX"], ["ccwY"], ["cwY"], ["ccwY", "ccwY"]];
  const spins: Turn[][] = [[], ["ccw"], ["flip"], ["cw"]];
  return faces.flatMap((face) =>
    spins.map((spin) => [...face, ...spin].reduce((axes, turn) => axes.map(TURN_OF_CELL[turn]), upright))
  );
}

/** Orientations 0 to 3 are that many `ccw` turns, and are all that a flat piece takes. */
export const ORIENTATIONS: readonly Axes[] = allOrientations();

const NAMES = ORIENTATIONS.map(String);
const AFTER_TURN = Object.fromEntries(
  TURNS.map((turn) => [turn, ORIENTATIONS.map((axes) => NAMES.indexOf(String(axes.map(TURN_OF_CELL[turn]))))]),
);

export function turnOrientation(orientation: number, turn: Turn): number {
  return AFTER_TURN[turn][orientation];
}

/** Where `cell` lies once turned to `orientation` about `centre`. */
export function orientCell(cell: Cell, orientation: number, centre: Cell): Cell {
  // Spelt out, like `boundsOf`, as a game's first picture waits for its shapes' forms.
  const axes = ORIENTATIONS[orientation], a = axes[0], b = axes[1], c = axes[2];
  const x = cell[0] - centre[0], y = cell[1] - centre[1], z = cell[2] - centre[2];
  return [
    centre[0] + x * a[0] + y * b[0] + z * c[0],
    centre[1] + x * a[1] + y * b[1] + z * c[1],
    centre[2] + x * a[2] + y * b[2] + z * c[2],
  ];
}

export interface Bounds {
  readonly min: Cell;
  readonly max: Cell;
}

export function boundsOf(cells: readonly Cell[]): Bounds {
  const min: [number, number, number] = [...cells[0]], max: typeof min = [...min];
  for (let i = 1; i < cells.length; i++) {
    for (let axis = 0; axis < 3; axis++) {
      const along = cells[i][axis];
      if (along < min[axis]) min[axis] = along;
      if (along > max[axis]) max[axis] = along;
    }
  }
  return { min, max };
}
