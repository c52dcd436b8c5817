/** Moonlit Terraces: lanterns on a stepped hillside, from the dead of night until first light. */
import { rgb } from "../../scene/colour.ts";
import { type GardenTheme, skyOf } from "../theme.ts";

// deno-fmt-ignore
export const TERRACES: GardenTheme = {
  id: "terraces",
  tune: "lanterns",
  landscape: "terraces",
  sky: skyOf(0x04041a, 0x111548, 0x303a8c, 0x8f9ae0, 0x20265e, 0x10143a, 0x1c2456, 0x070c22, 0x16224a, 0xffe070, 0x8f9ae0, 0xff0000),
  lateSky: skyOf(0x141a48, 0x3a3f8a, 0xb0689a, 0xffc8a0, 0x54488a, 0x28285a, 0x403c74, 0x101834, 0x27365c, 0xffe070, 0xffc8a0, 0x600000),
  lawn: rgb(0x2c6a66),
  frame: { of: "planks", light: rgb(0xc9a06e), dark: rgb(0x86603e), seam: rgb(0x33221c), trim: "banana" },
};
