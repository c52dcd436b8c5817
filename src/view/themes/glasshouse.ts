/** The Glasshouse: lit panes in a green twilight, which deepens to night. */
import { rgb } from "../../scene/colour.ts";
import { type GardenTheme, skyOf } from "../theme.ts";

// deno-fmt-ignore
export const GLASSHOUSE: GardenTheme = {
  id: "glasshouse",
  tune: "glass",
  landscape: "glasshouses",
  sky: skyOf(0x06182c, 0x0f4258, 0x2a8f8a, 0xc8f0b0, 0x1c5468, 0x0f3140, 0x19505a, 0x05141c, 0x0c2c32, 0xd89a48, 0xeaffd0, 0x900000),
  lateSky: skyOf(0x040616, 0x0c1440, 0x2c3a90, 0x50c8c0, 0x121e50, 0x0a1230, 0x122044, 0x030814, 0x081428, 0xf0a040, 0x50c8c0, 0xff0000),
  lawn: rgb(0x27786c),
  frame: { of: "metal", light: rgb(0xcfe8dc), dark: rgb(0x5f9a90), seam: rgb(0x0c2a2c), trim: "orange" },
};
