/** sRGB and alpha, each from 0 to 1. */
export type Colour = readonly [r: number, g: number, b: number, a: number];

export const WHITE: Colour = [1, 1, 1, 1];
export const BLACK: Colour = [0, 0, 0, 1];

export function rgb(hex: number, alpha = 1): Colour {
  return [(hex >> 16) / 255, (hex >> 8 & 255) / 255, (hex & 255) / 255, alpha];
}

export function faded([r, g, b, a]: Colour, opacity: number): Colour {
  return [r, g, b, a * opacity];
}

export function opaque([r, g, b]: Colour): Colour {
  return [r, g, b, 1];
}

export function mixed(from: Colour, to: Colour, amount: number): Colour {
  const channel = (i: number): number => from[i] + (to[i] - from[i]) * amount;
  return [channel(0), channel(1), channel(2), channel(3)];
}
