/** Where a brick can come to rest by falling and sliding, at all heights at once. Turns under a roof are left out. */
import { bitLength, lowBits, lowestBit } from "../bits.ts";
import type { Site } from "./outlook.ts";
import { blockedHeights, type Spot, type Stamp } from "./stamps.ts";

const MOST_COLUMNS = 128;
/** For each column that the stamp's corner can be in, as bits: the heights where it fits, and those it can get to. */
const free = new Int32Array(MOST_COLUMNS), reached = new Int32Array(MOST_COLUMNS);

/** One sweep, which answers whether it reached anything new. */
function slideOn(width: number, lastX: number, lastZ: number): boolean {
  let gained = false;
  for (let z = 0; z <= lastZ; z++) {
    for (let x = 0, column = z * width; x <= lastX; x++, column++) {
      const hidden = free[column] & ~reached[column];
      if (hidden === 0) continue;
      let entered = hidden & ((x > 0 ? reached[column - 1] : 0) | (x < lastX ? reached[column + 1] : 0) |
        (z > 0 ? reached[column - width] : 0) | (z < lastZ ? reached[column + width] : 0));
      if (entered === 0) continue;
      while ((entered >> 1 & hidden & ~entered) !== 0) entered |= entered >> 1 & hidden;
      reached[column] |= entered;
      gained = true;
    }
  }
  return gained;
}

/** None if the brick has nowhere to appear and fall a layer, which ends the game. */
export function slidSpots({ footprint: { width, depth }, stack, ceiling }: Site, stamps: readonly Stamp[]): Spot[] {
  const spots: Spot[] = [];
  let appears = false;
  for (const stamp of stamps) {
    const lastX = width - stamp.width, lastZ = depth - stamp.depth, highest = ceiling - stamp.height;
    let hidden = 0;
    for (let z = 0; z <= lastZ; z++) {
      for (let x = 0, column = z * width; x <= lastX; x++, column++) {
        const blocked = blockedHeights(stack, stamp, column);
        free[column] = ~blocked & lowBits(highest + 1);
        reached[column] = free[column] & ~lowBits(bitLength(blocked));
        hidden |= free[column] ^ reached[column];
        appears ||= free[column] >> highest - 1 === 0b11;
      }
    }
    while (hidden !== 0 && slideOn(width, lastX, lastZ)) continue;
    for (let z = 0; z <= lastZ; z++) {
      for (let x = 0, column = z * width; x <= lastX; x++, column++) {
        for (let heights = reached[column] & ~(free[column] << 1); heights !== 0; heights &= heights - 1) {
          spots.push({ stamp, column, y: lowestBit(heights) });
        }
      }
    }
  }
  return appears ? spots : [];
}
