/** Small patches of a 3D surface, numbered so that those alike but for a turn or a mirror share a number. */

export interface Patterns {
  /** By a code of four digits, which go round the patch. */
  readonly numbers: Int32Array;
  readonly count: number;
}

const ROUND = [0, 1, 2, 3];

function numbered(base: number, occurs: (digits: number[]) => boolean): Patterns {
  const numbers = new Int32Array(base ** 4).fill(-1);
  let count = 0;
  for (let code = 0; code < numbers.length; code++) {
    if (numbers[code] >= 0) continue;
    const digits = ROUND.map((place) => Math.floor(code / base ** place) % base);
    if (!occurs(digits)) continue;
    for (const first of ROUND) {
      for (const way of [1, 3]) {
        numbers[ROUND.reduce((sum, place) => sum * base + digits[(first + way * place) % 4], 0)] = count;
      }
    }
    count++;
  }
  return { numbers, count };
}

/** In place of a neighbour's height. */
export const WALL = 99;
const WALL_DIGIT = 5;

const CROSSES = numbered(6, ([a, b, c, d]) => a + c < 2 * WALL_DIGIT && b + d < 2 * WALL_DIGIT);
const SQUARES = numbered(4, (digits) => digits.includes(0));

export const PATTERN_COUNT = CROSSES.count + SQUARES.count;

const DEEPEST = 32;
const RISE_DIGITS = Int32Array.from({ length: DEEPEST + WALL + 1 }, (_, i) => {
  return i > 2 * DEEPEST ? WALL_DIGIT : 2 + Math.max(-2, Math.min(2, i - DEEPEST));
});

/** A column among its four neighbours, each of which is a wall, level with it, or higher or lower by one or by more. */
export function crossPattern(height: number, left: number, back: number, right: number, front: number): number {
  const zero = DEEPEST - height;
  return CROSSES.numbers[
    RISE_DIGITS[zero + left] + 6 * RISE_DIGITS[zero + back] + 36 * RISE_DIGITS[zero + right] +
    216 * RISE_DIGITS[zero + front]
  ];
}

/** Four columns round a corner, each up to three over the lowest of them. */
export function squarePattern(a: number, b: number, c: number, d: number): number {
  const low = Math.min(a, b, c, d);
  const code = Math.min(3, a - low) + 4 * Math.min(3, b - low) + 16 * Math.min(3, c - low) + 64 * Math.min(3, d - low);
  return CROSSES.count + SQUARES.numbers[code];
}
