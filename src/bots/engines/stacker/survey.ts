/** All that is counted on a stack in a box. */
import { bitLength, countBits, lowBits, lowestBit } from "../bits.ts";
import type { Site } from "./outlook.ts";
import { crossPattern, squarePattern, WALL } from "./patterns.ts";

/** Each measure's place among the amounts. A gap is an empty cell under the top of its column. */
export const MEASURES = {
  meanHeight: 0,
  variance: 1,
  peak: 2,
  lowest: 3,
  /** Heights over the lowest, along the walls and in the corners. */
  walls: 4,
  corners: 5,
  /** What steps and pits have beyond the two cells that a pattern tells. */
  cliffs: 6,
  pits: 7,
  gaps: 8,
  /** Gaps that are open to no side. */
  shutGaps: 9,
  /** Ways into a gap that are two cells long. */
  approaches: 10,
  /** Faces that a gap shares with an empty cell beside it, and with a filled one above. */
  gapSides: 11,
  roofs: 12,
  /** Filled cells over a column's lowest gap, and over its highest. */
  burden: 13,
  lids: 14,
  /** Layers with at least one, two and three gaps, and with a shut one. */
  gappedLayers: 15,
  twiceGapped: 16,
  thriceGapped: 17,
  shutLayers: 18,
  /** Layers that lie over a gap, and those of them that have gaps of their own. */
  coveringLayers: 19,
  gappedCovers: 20,
  /** Layers without gaps that lack at most one, two and three cells. */
  lackingOne: 21,
  lackingTwo: 22,
  lackingThree: 23,
  /** Of the highest gapped layer: that there is one, the layers and cells over its gaps, and the open cells up to it. */
  anyGap: 24,
  layersToDig: 25,
  cellsToDig: 26,
  cellsToFill: 27,
  /** Columns that end this far beneath the ceiling. */
  room0: 28,
  room1: 29,
  room2: 30,
  room3: 31,
  /** That the highest does. */
  peakRoom0: 32,
  peakRoom1: 33,
  peakRoom2: 34,
  peakRoom3: 35,
  peakRoom4: 36,
  peakRoom5: 37,
} as const;

export const MEASURE_COUNT = Object.keys(MEASURES).length;
const DEEPEST_BURDEN = 4, THICKEST_LID = 3;

export interface Survey {
  readonly amounts: Float64Array;
  /** A cross for each column, and a square for each corner between four. */
  readonly patterns: Int32Array;
}

export function blankSurvey({ footprint: { width, depth } }: Site): Survey {
  const patterns = new Int32Array(width * depth + (width - 1) * (depth - 1));
  return { amounts: new Float64Array(MEASURE_COUNT), patterns };
}

/** Leaves the columns' heights in `footprint.heights`. */
function surveyHeights({ footprint: { columns, heights }, stack, ceiling }: Site, { amounts }: Survey): void {
  let lowest = ceiling, peak = 0, sum = 0, squares = 0;
  for (let column = 0; column < columns; column++) {
    const height = heights[column] = bitLength(stack[column]);
    lowest = Math.min(lowest, height);
    peak = Math.max(peak, height);
    sum += height;
    squares += height * height;
    if (ceiling - height <= MEASURES.room3 - MEASURES.room0) amounts[MEASURES.room0 + ceiling - height]++;
  }
  amounts[MEASURES.meanHeight] = sum / columns;
  amounts[MEASURES.variance] = (squares - sum * sum / columns) / columns;
  amounts[MEASURES.peak] = peak;
  amounts[MEASURES.lowest] = lowest;
  if (ceiling - peak <= MEASURES.peakRoom5 - MEASURES.peakRoom0) amounts[MEASURES.peakRoom0 + ceiling - peak] = 1;
}

function surveySurface({ footprint: { width, depth, heights } }: Site, { amounts, patterns }: Survey): void {
  const lowest = amounts[MEASURES.lowest] | 0;
  let found = 0, cliffs = 0, pits = 0, walls = 0, corners = 0;
  for (let z = 0, column = 0; z < depth; z++) {
    for (let x = 0; x < width; x++, column++) {
      const height = heights[column];
      const left = x > 0 ? heights[column - 1] : WALL, right = x < width - 1 ? heights[column + 1] : WALL;
      const back = z > 0 ? heights[column - width] : WALL, front = z < depth - 1 ? heights[column + width] : WALL;
      patterns[found++] = crossPattern(height, left, back, right, front);
      if (x > 0 && z > 0) patterns[found++] = squarePattern(height, left, heights[column - width - 1], back);
      if (x > 0) cliffs += Math.max(0, Math.abs(height - left) - 2);
      if (z > 0) cliffs += Math.max(0, Math.abs(height - back) - 2);
      pits += Math.max(0, Math.min(left, right, back, front) - height - 2);
      const atSide = x === 0 || x === width - 1, atEnd = z === 0 || z === depth - 1;
      if (atSide && atEnd) corners += height - lowest;
      else if (atSide || atEnd) walls += height - lowest;
    }
  }
  amounts[MEASURES.cliffs] = cliffs;
  amounts[MEASURES.pits] = pits;
  amounts[MEASURES.walls] = walls;
  amounts[MEASURES.corners] = corners;
}

/** The gaps of one column, seen from the side that is `step` away and has `room` more columns. Answers the open ones. */
function surveySide(
  { footprint: { heights }, stack }: Site,
  { amounts }: Survey,
  column: number,
  step: number,
  room: number,
): number {
  if (room === 0) return 0;
  const gaps = ~stack[column] & lowBits(heights[column]), open = gaps & ~lowBits(heights[column + step]);
  amounts[MEASURES.gapSides] += countBits(gaps & ~stack[column + step]);
  if (room > 1 && open !== 0) amounts[MEASURES.approaches] += countBits(open >> heights[column + 2 * step]);
  return open;
}

/** Answers the gapped layers, as bits. */
function surveyGaps(site: Site, survey: Survey): number {
  const { footprint: { width, depth, heights }, stack } = site, { amounts } = survey;
  let once = 0, twice = 0, thrice = 0, shutLayers = 0, covering = 0;
  for (let z = 0, column = 0; z < depth; z++) {
    for (let x = 0; x < width; x++, column++) {
      const cells = stack[column], gaps = ~cells & lowBits(heights[column]);
      if (gaps === 0) continue;
      const open = surveySide(site, survey, column, -1, x) | surveySide(site, survey, column, 1, width - 1 - x) |
        surveySide(site, survey, column, -width, z) | surveySide(site, survey, column, width, depth - 1 - z);
      const over = cells & ~lowBits(lowestBit(gaps));
      thrice |= twice & gaps;
      twice |= once & gaps;
      once |= gaps;
      shutLayers |= gaps & ~open;
      covering |= over;
      amounts[MEASURES.gaps] += countBits(gaps);
      amounts[MEASURES.shutGaps] += countBits(gaps & ~open);
      amounts[MEASURES.roofs] += countBits(gaps & cells >> 1);
      amounts[MEASURES.burden] += Math.min(DEEPEST_BURDEN, countBits(over));
      amounts[MEASURES.lids] += Math.min(THICKEST_LID, heights[column] - bitLength(gaps));
    }
  }
  if (once === 0) return 0;
  amounts[MEASURES.gappedLayers] = countBits(once);
  amounts[MEASURES.twiceGapped] = countBits(twice);
  amounts[MEASURES.thriceGapped] = countBits(thrice);
  amounts[MEASURES.shutLayers] = countBits(shutLayers);
  amounts[MEASURES.coveringLayers] = countBits(covering);
  amounts[MEASURES.gappedCovers] = countBits(covering & once);
  amounts[MEASURES.anyGap] = 1;
  amounts[MEASURES.layersToDig] = bitLength(covering) - bitLength(once);
  return once;
}

function surveyLayers(
  { footprint: { width, columns, heights }, stack }: Site,
  { amounts }: Survey,
  gapped: number,
): void {
  const top = bitLength(gapped);
  // The layers that lack at least so many cells.
  let one = 0, two = 0, three = 0, four = 0, toDig = 0, toFill = 0;
  for (let column = 0; column < columns; column++) {
    const empty = ~stack[column], over = heights[column] - top;
    four |= three & empty;
    three |= two & empty;
    two |= one & empty;
    one |= empty;
    if (over < 0) toFill -= over;
    else if (top > 0) toDig += over * (empty >> top - 1 & 1);
  }
  amounts[MEASURES.lackingOne] = countBits(~two & ~gapped);
  amounts[MEASURES.lackingTwo] = countBits(~three & ~gapped);
  amounts[MEASURES.lackingThree] = countBits(~four & ~gapped);
  amounts[MEASURES.cellsToDig] = toDig;
  amounts[MEASURES.cellsToFill] = toFill / width;
}

export function surveyStack(site: Site, into: Survey): void {
  for (let i = 0; i < MEASURE_COUNT; i++) into.amounts[i] = 0;
  surveyHeights(site, into);
  surveySurface(site, into);
  surveyLayers(site, into, surveyGaps(site, into));
}
