/** The outlook for flat wells and for fruit: a weighted sum of what can be counted on a stack. */
import { bitLength, countBits, lowBits, lowestBit } from "../bits.ts";
import type { Columns, Footprint } from "./columns.ts";
import type { Outlook } from "./outlook.ts";
import { dropped, lockStamp, resting, snug, spotsOn } from "./stamps.ts";

export interface StackWeights {
  /** For the height at which a piece locks, and for each cell that it clears. */
  readonly landing: number;
  readonly cleared: number;
  /** The mean of the squared column heights, and the highest column squared. */
  readonly heights: number;
  readonly peak: number;
  /** Steps between neighbouring columns, whatever each has beyond one, and the heights along the walls. */
  readonly steps: number;
  readonly cliffs: number;
  readonly walls: number;
  /** Empty cells under the top of their column, and the layers that have any. */
  readonly holes: number;
  readonly holedLayers: number;
  /** The same for those holes that are not open to one side. */
  readonly shutHoles: number;
  readonly shutLayers: number;
  /** Filled cells straight over a hole, and anywhere over one. */
  readonly roofs: number;
  readonly burden: number;
  /** Columns lower than all their neighbours: 1 for one deep, 3 for two deep, 6 for three deep, and so on. */
  readonly pits: number;
  /** Two of a fruit in line: anywhere, with the third cell on the surface, and with it just above. */
  readonly pairs: number;
  readonly readyPairs: number;
  readonly nearPairs: number;
}

const WALL_HEIGHT = 31;

/** Leaves the columns' heights in `footprint.heights`. */
function judgeHeights({ columns, heights }: Footprint, stack: Columns, weights: StackWeights): number {
  let peak = 0, squares = 0;
  for (let column = 0; column < columns; column++) {
    const height = heights[column] = bitLength(stack[column]);
    peak = Math.max(peak, height);
    squares += height * height;
  }
  return weights.heights * squares / columns + weights.peak * peak * peak;
}

function judgeSurface({ width, depth, heights }: Footprint, stack: Columns, weights: StackWeights): number {
  let steps = 0, cliffs = 0, walls = 0, pits = 0;
  let holes = 0, shutHoles = 0, holedLayers = 0, shutLayers = 0, roofs = 0, burden = 0;
  for (let z = 0, column = 0; z < depth; z++) {
    for (let x = 0; x < width; x++, column++) {
      const height = heights[column];
      let left = WALL_HEIGHT, back = WALL_HEIGHT;
      if (x > 0) {
        const step = Math.abs(height - (left = heights[column - 1]));
        steps += step;
        if (step > 1) cliffs += step - 1;
      }
      if (z > 0) {
        const step = Math.abs(height - (back = heights[column - width]));
        steps += step;
        if (step > 1) cliffs += step - 1;
      }
      const right = x < width - 1 ? heights[column + 1] : WALL_HEIGHT;
      const front = z < depth - 1 ? heights[column + width] : WALL_HEIGHT;
      if (x === 0 || x === width - 1) walls += height;
      if (depth > 1 && (z === 0 || z === depth - 1)) walls += height;
      const rim = Math.min(left, right, back, front), sunk = rim - height;
      if (sunk > 0) pits += sunk * (sunk + 1) >> 1;

      const cells = stack[column], gaps = ~cells & lowBits(height);
      if (gaps === 0) continue;
      const shut = gaps & lowBits(rim);
      holes += countBits(gaps);
      shutHoles += countBits(shut);
      holedLayers |= gaps;
      shutLayers |= shut;
      roofs += countBits(gaps & cells >> 1);
      burden += countBits(cells >> lowestBit(gaps));
    }
  }
  const surface = weights.steps * steps + weights.cliffs * cliffs + weights.walls * walls + weights.pits * pits;
  return holes === 0 ? surface : surface + weights.holes * holes + weights.shutHoles * shutHoles +
    weights.holedLayers * countBits(holedLayers) + weights.shutLayers * countBits(shutLayers) +
    weights.roofs * roofs + weights.burden * burden;
}

function judgeFruit({ columns, runs, heights }: Footprint, stack: Columns, weights: StackWeights): number {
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

function judgeStack(footprint: Footprint, stack: Columns, weights: StackWeights): number {
  return judgeHeights(footprint, stack, weights) + judgeSurface(footprint, stack, weights) +
    judgeFruit(footprint, stack, weights);
}

export function plainOutlook(weights: StackWeights): Outlook {
  const worthOf: Outlook["worthOf"] = (_site, { y, stamp }, cleared) =>
    weights.landing * (y + stamp.height / 2) + weights.cleared * cleared;
  return {
    spotsNow: ({ footprint, stack, ceiling }, stamps) => spotsOn(footprint, stack, stamps, ceiling, resting),
    // Where the next piece will appear is not known, so it is only ever dropped straight.
    spotsNext({ footprint, stack, ceiling }, stamps) {
      // A gap is seldom worth making and most spots make one, so those are looked at only when there is no other.
      const gapless = spotsOn(footprint, stack, stamps, ceiling, snug);
      return gapless.length > 0 ? gapless : spotsOn(footprint, stack, stamps, ceiling, dropped);
    },
    worthOf,
    valuesOf(site, spots): number[] {
      const { footprint, stack } = site, after = stack.slice();
      return spots.map((spot) =>
        worthOf(site, spot, lockStamp(footprint, stack, spot, after)) + judgeStack(footprint, after, weights)
      );
    },
  };
}
