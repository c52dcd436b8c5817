/** How good a stack is: a weighted sum of what can be counted on it. */
import { bitLength, countBits, lowBits, lowestBit } from "../bits.ts";
import type { Grid, Stack } from "./columns.ts";

export interface StackWeights {
  /** For the height at which a piece locks, and for each cell that it clears. */
  readonly landing: number;
  readonly cleared: number;
  /** The mean of the squared column heights, and the highest column squared. */
  readonly heights: number;
  readonly peak: number;
  /** Faces between a filled and an empty cell: side by side, against a wall, and under an overhang. */
  readonly sides: number;
  readonly walls: number;
  readonly roofs: number;
  /** Empty cells under the top of their column, the filled cells over them, and the layers that have any. */
  readonly holes: number;
  readonly burden: number;
  readonly holedLayers: number;
  /** Columns lower than all their neighbours: 1 for one deep, 3 for two deep, 6 for three deep, and so on. */
  readonly pits: number;
  /** Whatever a step between neighbouring columns has beyond one. */
  readonly cliffs: number;
  /** In 3D: pits one deep with a level rim, which alone seat a spiked brick. Only the first few count. */
  readonly sockets: number;
  /** Two of a fruit in line: anywhere, with the third cell on the surface, and with it just above. */
  readonly pairs: number;
  readonly readyPairs: number;
  readonly nearPairs: number;
}

const WALL_HEIGHT = 99;
const USEFUL_SOCKETS = 3;

function judgeShape({ width, depth, columns, marks: heights }: Grid, stack: Stack, weights: StackWeights): number {
  let peak = 0, squares = 0, roofs = 0, holes = 0, burden = 0, holedLayers = 0;
  for (let column = 0; column < columns; column++) {
    const cells = stack[column], height = heights[column] = bitLength(cells), gaps = ~cells & lowBits(height);
    peak = Math.max(peak, height);
    squares += height * height;
    if (gaps === 0) continue;
    roofs += countBits(gaps & cells >> 1);
    holes += countBits(gaps);
    burden += countBits(cells >> lowestBit(gaps));
    holedLayers |= gaps;
  }

  let sides = 0, walls = 0, pits = 0, cliffs = 0, sockets = 0;
  for (let z = 0, column = 0; z < depth; z++) {
    for (let x = 0; x < width; x++, column++) {
      const cells = stack[column], height = heights[column];
      const left = x > 0 ? heights[column - 1] : WALL_HEIGHT, right = x < width - 1 ? heights[column + 1] : WALL_HEIGHT;
      const back = z > 0 ? heights[column - width] : WALL_HEIGHT;
      const front = z < depth - 1 ? heights[column + width] : WALL_HEIGHT;
      if (x > 0) {
        sides += countBits(cells ^ stack[column - 1]);
        cliffs += Math.max(0, Math.abs(height - left) - 1);
      }
      if (z > 0) {
        sides += countBits(cells ^ stack[column - width]);
        cliffs += Math.max(0, Math.abs(height - back) - 1);
      }
      if (x === 0 || x === width - 1) walls -= countBits(cells);
      if (depth > 1 && (z === 0 || z === depth - 1)) walls -= countBits(cells);
      const sunk = Math.min(left, right, back, front) - height;
      if (sunk <= 0) continue;
      pits += sunk * (sunk + 1) >> 1;
      if (Math.max(left, right, back, front) === height + 1) sockets++;
    }
  }
  return weights.heights * squares / columns + weights.peak * peak * peak + weights.sides * sides +
    weights.walls * walls + weights.roofs * roofs + weights.holes * holes + weights.burden * burden +
    weights.holedLayers * countBits(holedLayers) + weights.pits * pits + weights.cliffs * cliffs +
    weights.sockets * Math.min(sockets, USEFUL_SOCKETS);
}

/** Reads the heights that `judgeShape` leaves in the grid's scratch space. */
function judgeFruit({ columns, runs, marks: heights }: Grid, stack: Stack, weights: StackWeights): number {
  let pairs = 0, ready = 0, near = 0;
  for (let i = 0; i < runs.length; i += 4) {
    const a = runs[i], b = runs[i + 1], c = runs[i + 2], rise = runs[i + 3];
    let lacksA = 0, lacksB = 0, lacksC = 0;
    for (let plane = columns; plane < stack.length; plane += columns) {
      const inA = stack[plane + a], inB = stack[plane + b] >> rise, inC = stack[plane + c] >> 2 * rise;
      lacksA |= inB & inC;
      lacksB |= inA & inC;
      lacksC |= inA & inB;
    }
    pairs += countBits(lacksA | lacksB | lacksC);
    const overA = lacksA >> heights[a], overB = lacksB << rise >> heights[b], overC = lacksC << 2 * rise >> heights[c];
    ready += (overA & 1) + (overB & 1) + (overC & 1);
    near += (overA >> 1 & 1) + (overB >> 1 & 1) + (overC >> 1 & 1);
  }
  return weights.pairs * pairs + weights.readyPairs * ready + weights.nearPairs * near;
}

export function judgeStack(grid: Grid, stack: Stack, weights: StackWeights): number {
  return judgeShape(grid, stack, weights) + judgeFruit(grid, stack, weights);
}
