/** Counting on integers that stand for lines of cells. */

export function countBits(bits: number): number {
  bits -= bits >>> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >>> 2 & 0x33333333);
  return Math.imul(bits + (bits >>> 4) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** One more than the place of the highest set bit, or 0 if none is set. */
export function bitLength(bits: number): number {
  return 32 - Math.clz32(bits);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The lowest `count` bits, up to 31 of them. */
export function lowBits(count: number): number {
  return ~(-1 << count);
}
