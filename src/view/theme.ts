/** The colours of a place. A theme is a value, which every picture is handed. */
import type { Colour } from "../scene/colour.ts";

/** In the order of shaders/sky.wgsl. */
export const SKY_PARTS = [
  "zenith",
  "high",
  "glow",
  "sunset",
  "peaks",
  "farGround",
  "farTrees",
  "nearGround",
  "nearTrees",
  "fruit",
] as const;

export interface Theme {
  /** Tells one theme's backdrops from another's. */
  readonly id: string;
  readonly ink: Colour;
  readonly quietInk: Colour;
  readonly darkInk: Colour;
  readonly accent: Colour;
  readonly alarm: Colour;
  readonly panel: Colour;
  readonly dialog: { readonly top: Colour; readonly bottom: Colour };
  /** A card that stands over a well. */
  readonly card: Colour;
  readonly notice: Colour;
  readonly keyShade: Colour;
  readonly track: Colour;
  readonly well: { readonly top: Colour; readonly bottom: Colour; readonly grid: Colour; readonly glassEdge: Colour };
  readonly wood: { readonly light: Colour; readonly dark: Colour; readonly seam: Colour };
  readonly lawn: Colour;
  readonly sky: Readonly<Record<typeof SKY_PARTS[number], Colour>>;
}
