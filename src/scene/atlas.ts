/** Where each sprite and glyph lies in src/assets/atlas.pam. */
import INDEX from "../assets/atlas.json" with { type: "json" };

export type SpriteName = keyof typeof INDEX.sprites;

/** x, y, width and height in the atlas. */
export type Source = readonly number[];

/** A source, and then in ems the pen's step, the left edge, and the top edge above the baseline. */
export type Glyph = readonly number[];

export const ATLAS: {
  readonly width: number;
  readonly height: number;
  readonly emPixels: number;
  readonly rangePixels: number;
  /** Each sprite from its largest size down, halving. */
  readonly sprites: Readonly<Record<SpriteName, readonly Source[]>>;
  readonly glyphs: Readonly<Record<string, Glyph | undefined>>;
} = INDEX;

/** The smallest copy that needs no enlarging, which is the sharpest that does not shimmer. */
export function spriteSource(name: SpriteName, pixels: number): Source {
  const sizes = ATLAS.sprites[name];
  return sizes.findLast((source) => source[2] >= pixels) ?? sizes[0];
}
