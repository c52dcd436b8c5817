/** What a player knows a piece or an axis by, which is the same in every theme. */
import type { SpriteName } from "../scene/atlas.ts";
import { type Colour, rgb } from "../scene/colour.ts";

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
  "=": rgb(0x5a3d2e),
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
