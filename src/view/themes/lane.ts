/** Apple Lane: an orchard from the morning until the sun goes down. */
import { rgb } from "../../scene/colour.ts";
import { type GardenTheme, skyOf } from "../theme.ts";

// deno-fmt-ignore
export const LANE: GardenTheme = {
  id: "lane",
  tune: "ladder",
  landscape: "orchard",
  sky: skyOf(0x1d3a78, 0x4a78c0, 0xf0a9a8, 0xffe6a8, 0x7a78b0, 0x2f6050, 0x4f7f78, 0x16382a, 0x27583a, 0xff5a4a, 0xfff6d0, 0),
  lateSky: skyOf(0x0e0f30, 0x332161, 0x9e4270, 0xffa35c, 0x542961, 0x261c42, 0x452452, 0x0a121c, 0x171f30, 0xe67340, 0xffb060, 0xcc0000),
  lawn: rgb(0x4f9a48),
  frame: { of: "planks", light: rgb(0xc98a4b), dark: rgb(0x8a5029), seam: rgb(0x3d1f14) },
};
