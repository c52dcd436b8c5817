/** Seeded random numbers whose whole state is one integer, so that it lives in the match. */

export interface Random {
  state: number;
}

const RANGE = 0x1_0000_0000;

function scramble(value: number): number {
  value = Math.imul(value ^ value >>> 16, 0x21f0aaad);
  value = Math.imul(value ^ value >>> 15, 0x735a2d97);
  return (value ^ value >>> 15) >>> 0;
}

/** One seed gives unrelated generators for different values of `stream`. */
export function createRandom(seed: number, stream: number): Random {
  const high = scramble(Math.floor(seed / RANGE) + Math.imul(stream + 1, 0x85ebca6b));
  return { state: scramble(high ^ seed % RANGE) };
}

/** A fraction from 0 up to but not including 1. */
export function roll(random: Random): number {
  random.state = random.state + 0x9e3779b9 >>> 0;
  return scramble(random.state) / RANGE;
}

export function below(random: Random, count: number): number {
  return Math.floor(roll(random) * count);
}

export function pick<T>(random: Random, items: ArrayLike<T>): T {
  return items[below(random, items.length)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(below(random, rest.length), 1)[0]);
}
