/** The Journey's gardens, from first light to the dead of night. */
import { type Colour, rgb } from "../../scene/colour.ts";
import { SKY_PARTS, type Theme } from "../theme.ts";
import { DUSK } from "./dusk.ts";

/** `sky` is in the order of `SKY_PARTS`. */
function garden(id: string, lawn: number, sky: readonly number[]): Theme {
  const parts = Object.fromEntries(SKY_PARTS.map((part, i): [string, Colour] => [part, rgb(sky[i])]));
  return { ...DUSK, id, lawn: rgb(lawn), sky: parts as Theme["sky"] };
}

// deno-fmt-ignore
export const GARDEN_THEMES: Readonly<Record<string, Theme>> = Object.fromEntries([
  garden("lane", 0x4f9a48, [0x1d3a78, 0x4a78c0, 0xf0a9a8, 0xffe6a8, 0x7a78b0, 0x2f6050, 0x4f7f78, 0x16382a, 0x27583a, 0xff5a4a]),
  garden("vineyard", 0x7f9438, [0x2a2466, 0x7a4a8c, 0xf08a52, 0xffd36a, 0x9a5a6a, 0x59492c, 0x7d5f3c, 0x252410, 0x454a1c, 0xb070ff]),
  garden("walls", 0x3c7452, [0x0e0f30, 0x332161, 0x9e4270, 0xffa35c, 0x542961, 0x261c42, 0x452452, 0x0a121c, 0x171f30, 0xc8e050]),
  garden("glasshouse", 0x27786c, [0x06182c, 0x0f4258, 0x2a8f8a, 0xc8f0b0, 0x1c5468, 0x0f3140, 0x19505a, 0x05141c, 0x0c2c32, 0xffa030]),
  garden("terraces", 0x2b4f78, [0x04041a, 0x111548, 0x303a8c, 0x8f9ae0, 0x20265e, 0x10143a, 0x1c2456, 0x04061a, 0x0c1230, 0xffe070]),
].map((theme) => [theme.id, theme]));
