import { defineMode, type Mode } from "./mode.ts";
import { fruitClearing } from "./parts/fruit_runs.ts";
import { BOX_OPTIONS, boxRules } from "./parts/solid.ts";

const ALONG_THE_AXES = fruitClearing([[1, 0, 0], [0, 1, 0], [0, 0, 1]]);

export const ORCHARD: Mode = defineMode({
  id: "orchard",
  title: "Orchard",
  blurb: "Fruit in 3D. Line up three across, along or upward, or fill a layer.",
  guide: {
    board: ["g..../...../...../...../.....", "bog../pa.../o..../...../aa..."],
    piece: { shape: "corner", paint: "pab", pose: { at: [2, 3, 4], orientation: 0 } },
    steps: [
      "Every cube is a fruit. Move and turn the brick about any axis.",
      "Three of a kind in a straight line burst: across, along or upward.",
      "What was above drops down, and may start a chain. Full layers vanish too.",
    ],
  },
  options: { ...BOX_OPTIONS, goal: { ...BOX_OPTIONS.goal, default: 0 } },
  rules: (options) => boxRules(options, ALONG_THE_AXES),
});
