/** Clearing by runs of fruit as well as by full rows or layers. */
import type { Cell } from "../../sim/geometry.ts";
import type { Marks } from "../../sim/rules.ts";
import { cellOf, EMPTY, indexOf, isInside, type Well } from "../../sim/well.ts";
import { type ClearingRules, markFullLayers } from "./full_layers.ts";

/** Grape, apple, banana, pear and orange. */
export const FRUITS = "gabpo";

export const ROWS_COLUMNS_AND_DIAGONALS: readonly Cell[] = [[1, 0, 0], [0, 1, 0], [1, 1, 0], [-1, 1, 0]];

export const SHORTEST_RUN = 3;
const FRUIT_CODES = new Set([...FRUITS].map((letter) => letter.charCodeAt(0)));

function runOf(first: number, stride: number, length: number): number[] {
  return Array.from({ length }, (_, i) => first + i * stride);
}

export function findRuns(well: Well, directions: readonly Cell[]): number[][] {
  const kindAt = (x: number, y: number, z: number): number => {
    return isInside(well, x, y, z) ? well.cells[indexOf(well, x, y, z)] : EMPTY;
  };
  const runs: number[][] = [];
  for (let first = 0; first < well.cells.length; first++) {
    const kind = well.cells[first];
    if (kind === EMPTY || !FRUIT_CODES.has(kind)) continue;
    // Without destructuring, which here makes a tenth of all a busy server's garbage.
    const cell = cellOf(well, first), x = cell[0], y = cell[1], z = cell[2];
    for (const direction of directions) {
      const dx = direction[0], dy = direction[1], dz = direction[2];
      if (kindAt(x - dx, y - dy, z - dz) === kind) continue;
      let length = 1;
      while (kindAt(x + length * dx, y + length * dy, z + length * dz) === kind) length++;
      if (length >= SHORTEST_RUN) runs.push(runOf(first, indexOf(well, dx, dy, dz), length));
    }
  }
  return runs;
}

export function fruitClearing(directions: readonly Cell[]): ClearingRules {
  return {
    fruits: FRUITS,
    mark(well): Marks {
      const { cells, layers } = markFullLayers(well);
      const runs = findRuns(well, directions);
      return { cells: [...new Set([...cells, ...runs.flat()])].sort((a, b) => a - b), layers, runs };
    },
    award(_player, { marks, step }) {
      return { points: step * (10 * new Set(marks.runs.flat()).size + 100 * marks.layers.length), attack: 0 };
    },
    levelsGained: (player) => player.score / 1000,
  };
}
