import { defineMode, type Mode } from "./mode.ts";
import { BOX_OPTIONS, boxRules, FULL_LAYERS } from "./parts/solid.ts";

export const BOX: Mode = defineMode({
  id: "box",
  title: "Box",
  blurb: "Pack a box in 3D. Cover a whole layer and it vanishes.",
  options: BOX_OPTIONS,
  rules: (options) => boxRules(options, FULL_LAYERS),
});
