/** Any well, flat or 3D, as one integer a column, and how it clears. */
import type { Cell } from "../../../sim/geometry.ts";
import type { Rules } from "../../../sim/rules.ts";
import { createWell, EMPTY, indexOf, layerSize, type Well } from "../../../sim/well.ts";
import { bitLength, countBits, lowBits } from "../bits.ts";

/** Bit y of a column is set where it is filled. The columns are repeated for each fruit, showing only that fruit. */
export type Columns = Int32Array;

/** What stays the same through a game. */
export interface Footprint {
  readonly width: number;
  readonly depth: number;
  readonly columns: number;
  readonly fruits: string;
  /** Every way for three fruits to lie in a run, as fours: three columns, and the rise from each to the next. */
  readonly runs: Int32Array;
  /** Scratch space, one integer a column. */
  readonly marks: Int32Array;
  readonly heights: Int32Array;
}

/** Asks the rules which ways a run may lie, by showing them one in each direction. */
function runDirections(rules: Rules): Cell[] {
  const steps = [-1, 0, 1];
  const upward = steps.flatMap((x) => [0, 1].flatMap((y) => steps.map((z): Cell => [x, y, z])));
  return upward.filter(([x, y, z]) => {
    const well = createWell({ width: 3, depth: 3, height: 3 });
    for (const i of steps) well.cells[indexOf(well, 1 + i * x, 1 + i * y, 1 + i * z)] = rules.fruits.charCodeAt(0);
    return indexOf(well, x, y, z) > 0 && rules.mark(well).runs.length > 0;
  });
}

function createFootprint(rules: Rules): Footprint {
  const { width, depth } = rules.size, columns = width * depth, runs: number[] = [];
  for (const [dx, rise, dz] of rules.fruits ? runDirections(rules) : []) {
    for (let column = 0; column < columns; column++) {
      const endX = column % width + 2 * dx, endZ = Math.floor(column / width) + 2 * dz, stride = dz * width + dx;
      if (endX < 0 || endX >= width || endZ < 0 || endZ >= depth) continue;
      runs.push(column, column + stride, column + 2 * stride, rise);
    }
  }
  const marks = new Int32Array(columns), heights = new Int32Array(columns);
  return { width, depth, columns, fruits: rules.fruits, runs: Int32Array.from(runs), marks, heights };
}

const footprints = new WeakMap<Rules, Footprint>();

export function footprintOf(rules: Rules): Footprint {
  if (!footprints.has(rules)) footprints.set(rules, createFootprint(rules));
  return footprints.get(rules)!;
}

/** Where a letter's own columns start; 0, the columns of all cells, if it is no fruit. */
export function planeOf({ fruits, columns }: Footprint, letter: string): number {
  return (fruits.indexOf(letter) + 1) * columns;
}

/** The layers of `well` from `floor` up to `top`. */
export function columnsOf(footprint: Footprint, well: Well, floor: number, top: number): Columns {
  const stack = new Int32Array((footprint.fruits.length + 1) * footprint.columns);
  for (let y = floor; y < top; y++) {
    for (let column = 0; column < footprint.columns; column++) {
      const cell = well.cells[y * layerSize(well) + column];
      if (cell === EMPTY) continue;
      stack[column] |= 1 << y - floor;
      if (footprint.fruits) stack[planeOf(footprint, String.fromCharCode(cell)) + column] |= 1 << y - floor;
    }
  }
  return stack;
}

/** Fills `footprint.marks` with what one clearing step removes. Answers false, leaving them stale, if that is nothing. */
function mark({ columns, runs, marks }: Footprint, stack: Columns): boolean {
  let layers = -1;
  for (let column = 0; column < columns && layers !== 0; column++) layers &= stack[column];
  if (layers === 0 && runs.length === 0) return false;
  for (let column = 0; column < columns; column++) marks[column] = layers;
  let any = layers;
  for (let i = 0; i < runs.length; i += 4) {
    const a = runs[i], b = runs[i + 1], c = runs[i + 2], rise = runs[i + 3];
    let starts = 0;
    for (let plane = columns; plane < stack.length; plane += columns) {
      starts |= stack[plane + a] & stack[plane + b] >> rise & stack[plane + c] >> 2 * rise;
    }
    if (starts === 0) continue;
    marks[a] |= starts;
    marks[b] |= starts << rise;
    marks[c] |= starts << 2 * rise;
    any = 1;
  }
  return any !== 0;
}

/** Runs the whole chain of clears, and answers how many cells went. */
export function settle(footprint: Footprint, stack: Columns): number {
  let removed = 0;
  while (mark(footprint, stack)) {
    for (let column = 0; column < footprint.columns; column++) {
      removed += countBits(footprint.marks[column]);
      for (let marked = footprint.marks[column]; marked !== 0;) {
        const beneath = lowBits(bitLength(marked) - 1);
        for (let at = column; at < stack.length; at += footprint.columns) {
          stack[at] = stack[at] & beneath | stack[at] >> 1 & ~beneath;
        }
        marked &= beneath;
      }
    }
  }
  return removed;
}
