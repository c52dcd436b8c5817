/** The Vineyard: rows of vines on a hot afternoon, which ends in a wine-dark evening. */
import { rgb } from "../../scene/colour.ts";
import { type GardenTheme, skyOf } from "../theme.ts";

// deno-fmt-ignore
export const VINEYARD: GardenTheme = {
  id: "vineyard",
  tune: "cider",
  landscape: "vines",
  sky: skyOf(0x2a2466, 0x7a4a8c, 0xf08a52, 0xffd36a, 0x9a5a6a, 0x59492c, 0x7d5f3c, 0x252410, 0x454a1c, 0xb070ff, 0xfff0b0, 0),
  lateSky: skyOf(0x160a26, 0x3d1240, 0x9a2440, 0xf5603a, 0x521c40, 0x2c1424, 0x44202c, 0x100a10, 0x221a1c, 0x9a5ae0, 0xff7040, 0xb00000),
  lawn: rgb(0x7f9438),
  frame: { of: "planks", light: rgb(0x9a5a48), dark: rgb(0x5e2c2c), seam: rgb(0x2a1018), trim: "grape" },
};
