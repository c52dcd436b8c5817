/** The colours of the game, and the places where it is played. A theme is a value, which every picture is handed. */
import type { SpriteName } from "../scene/atlas.ts";
import { type Colour, mixed, rgb } from "../scene/colour.ts";
import type { Rules } from "../sim/rules.ts";
import { progress } from "./motion.ts";

/** In the order of shaders/sky.wgsl. `night` is how bright the moon and stars are, by its red. */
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
  "sun",
  "night",
] as const;

/** In the order of shaders/sky.wgsl. */
export const LANDSCAPES = ["orchard", "vines", "wall", "glasshouses", "terraces"] as const;

export type SkyColours = Readonly<Record<typeof SKY_PARTS[number], Colour>>;

export interface Timber {
  readonly light: Colour;
  readonly dark: Colour;
  readonly seam: Colour;
}

/** What sets one place apart from another. */
export interface GardenTheme {
  /** Tells one theme's backdrops from another's. */
  readonly id: string;
  /** One of those in src/audio/tunes. */
  readonly tune: string;
  readonly landscape: typeof LANDSCAPES[number];
  readonly sky: SkyColours;
  /** What the sky has turned to by `LATEST_LEVEL`. */
  readonly lateSky: SkyColours;
  readonly lawn: Colour;
  /** Round a flat well, and under a 3D one. A `trim` lies among the leaves at its feet. */
  readonly frame: Timber & { readonly of: "planks" | "stones" | "metal"; readonly trim?: SpriteName };
}

export type GardenId = "lane" | "vineyard" | "walls" | "glasshouse" | "terraces";

export interface Theme extends GardenTheme {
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
  /** Of the sign with the game's name. */
  readonly wood: Timber;
  /** From 0 at level 1 to 1 at `LATEST_LEVEL`. The sun sinks with it, and the moon rises. */
  readonly hour?: number;
  readonly gardens: Readonly<Record<GardenId, GardenTheme>>;
}

const LATEST_LEVEL = 15;

/** From hex colours in the order of `SKY_PARTS`. */
export function skyOf(...hexes: number[]): SkyColours {
  return Object.fromEntries(SKY_PARTS.map((part, i) => [part, rgb(hexes[i])])) as SkyColours;
}

/** The garden in which the Journey teaches such rules. */
export function gardenFor({ size, lockDelay, loose, fruits }: Rules): GardenId {
  return size.depth > 1 ? "terraces" : lockDelay ? "glasshouse" : loose ? "vineyard" : fruits ? "lane" : "walls";
}

export function inGarden(theme: Theme, id: GardenId, level = 1): Theme {
  const garden = theme.gardens[id], hour = progress(level, 1, LATEST_LEVEL);
  const sky = Object.fromEntries(SKY_PARTS.map((part) => [part, mixed(garden.sky[part], garden.lateSky[part], hour)]));
  return { ...theme, ...garden, id: `${garden.id} ${hour}`, sky: sky as SkyColours, hour };
}
