import { rgb } from "../../scene/colour.ts";
import type { Theme } from "../theme.ts";
import { GLASSHOUSE } from "./glasshouse.ts";
import { LANE } from "./lane.ts";
import { TERRACES } from "./terraces.ts";
import { VINEYARD } from "./vineyard.ts";
import { WALLS } from "./walls.ts";

/** The menus' own: the orchard as the sun goes down. */
export const DUSK: Theme = {
  ...LANE,
  id: "dusk",
  tune: "gate",
  sky: LANE.lateSky,
  hour: 1,
  gardens: { lane: LANE, vineyard: VINEYARD, walls: WALLS, glasshouse: GLASSHOUSE, terraces: TERRACES },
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
};
