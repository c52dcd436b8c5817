/** The Walled Garden: old brick and clipped pears, from dusk until the lamps are all the light there is. */
import { rgb } from "../../scene/colour.ts";
import { type GardenTheme, skyOf } from "../theme.ts";

// deno-fmt-ignore
export const WALLS: GardenTheme = {
  id: "walls",
  tune: "stones",
  landscape: "wall",
  sky: skyOf(0x0e0f30, 0x332161, 0x9e4270, 0xffa35c, 0x542961, 0x261c42, 0x452452, 0x1c0f1c, 0x4a2232, 0xffd070, 0xffb868, 0xc00000),
  lateSky: skyOf(0x060618, 0x141238, 0x38285e, 0x8a4a78, 0x201a44, 0x120e28, 0x1e1638, 0x0a0612, 0x22142a, 0xffd070, 0x8a4a78, 0xff0000),
  lawn: rgb(0x3c7452),
  frame: { of: "stones", light: rgb(0xc98268), dark: rgb(0x8e4c44), seam: rgb(0x351a20), trim: "pear" },
};
