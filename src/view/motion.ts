/** Small helpers for animation. */

/** How far `value` is from `from` to `to`, held between 0 and 1. */
export function progress(value: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}

/** A fraction that looks random but is fixed by its arguments, so that effects need no state. */
export function scatter(a: number, b: number): number {
  const value = Math.sin(a * 12.9898 + b * 78.233) * 43758.5453;
  return value - Math.floor(value);
}
