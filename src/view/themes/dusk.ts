import { rgb } from "../../scene/colour.ts";
import type { Theme } from "../theme.ts";

/** An orchard as the sun goes down. */
export const DUSK: Theme = {
  id: "dusk",
  ink: rgb(0xfff4e2),
  quietInk: rgb(0xbdb0d6),
  darkInk: rgb(0x2a1430),
  accent: rgb(0xffc247),
  alarm: rgb(0xff4d5e),
  panel: rgb(0x160f2b, 0.88),
  dialog: { top: rgb(0x33235a), bottom: rgb(0x1c1336) },
  card: rgb(0x4a3480),
  notice: rgb(0x2c1d52, 0.97),
  keyShade: rgb(0x5d4a84),
  track: rgb(0x4d4175),
  well: { top: rgb(0x0e0b20), bottom: rgb(0x181230), grid: rgb(0x8f84c8, 0.16), glassEdge: rgb(0xcfc4f5, 0.5) },
  wood: { light: rgb(0xc98a4b), dark: rgb(0x8a5029), seam: rgb(0x3d1f14) },
  lawn: rgb(0x2c5a45),
  sky: {
    zenith: [0.055, 0.06, 0.19, 1],
    high: [0.2, 0.13, 0.38, 1],
    glow: [0.62, 0.26, 0.44, 1],
    sunset: [1, 0.64, 0.36, 1],
    peaks: [0.33, 0.16, 0.38, 1],
    farGround: [0.15, 0.11, 0.26, 1],
    farTrees: [0.27, 0.14, 0.32, 1],
    nearGround: [0.04, 0.07, 0.11, 1],
    nearTrees: [0.09, 0.12, 0.19, 1],
    fruit: [0.9, 0.45, 0.25, 1],
  },
};
