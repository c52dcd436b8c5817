import type { SpriteName } from "../scene/atlas.ts";
import { type Colour, rgb } from "../scene/colour.ts";

export const INK = rgb(0xfff4e2);
export const QUIET_INK = rgb(0xbdb0d6);
export const DARK_INK = rgb(0x2a1430);
export const ACCENT = rgb(0xffc247);
export const ALARM = rgb(0xff4d5e);
export const PANEL = rgb(0x160f2b, 0.88);
export const WELL = { top: rgb(0x0e0b20), bottom: rgb(0x181230), grid: rgb(0x8f84c8, 0.16) };
export const WOOD = { light: rgb(0xc98a4b), dark: rgb(0x8a5029), seam: rgb(0x3d1f14) };

/** For turns about the axes across, up and ahead. */
export const AXIS_COLOURS = [rgb(0xff8a9a), rgb(0x9be86a), rgb(0x7cc8ff)];

export const FRUIT_SPRITES: Readonly<Record<string, SpriteName | undefined>> = {
  g: "grape",
  a: "apple",
  b: "banana",
  p: "pear",
  o: "orange",
};

const STONE = rgb(0x85849a);

const LETTER_COLOURS: Readonly<Record<string, Colour | undefined>> = {
  g: rgb(0xa257f5),
  a: rgb(0xf53b4a),
  b: rgb(0xffdd3c),
  p: rgb(0x6fd13c),
  o: rgb(0xff9220),
  I: rgb(0x35cde8),
  O: rgb(0xffd63c),
  T: rgb(0xb163f2),
  S: rgb(0x66d14a),
  Z: rgb(0xf5475a),
  L: rgb(0xff9330),
  J: rgb(0x4a7df7),
};

/** The colour of a board letter. */
export function colourOf(letter: string): Colour {
  return LETTER_COLOURS[letter] ?? STONE;
}
