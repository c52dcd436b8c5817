import { defineMode, type Mode } from "./mode.ts";
import { fruitClearing } from "./parts/fruit_runs.ts";
import { BOX_OPTIONS, boxRules } from "./parts/solid.ts";

const ALONG_THE_AXES = fruitClearing([[1, 0, 0], [0, 1, 0], [0, 0, 1]]);

export const ORCHARD: Mode = defineMode({
  id: "orchard",
  title: "Orchard",
  blurb: "Fruit in 3D. Line up three across, along or upward, or fill a layer.",
  options: { ...BOX_OPTIONS, goal: { ...BOX_OPTIONS.goal, default: 0 } },
  rules: (options) => boxRules(options, ALONG_THE_AXES),
});
