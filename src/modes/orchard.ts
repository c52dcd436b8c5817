import { defineMode, type Mode } from "./mode.ts";
import { fruitClearing } from "./parts/fruit_runs.ts";
import { BOX_OPTIONS, boxRules } from "./parts/solid.ts";

const ALONG_THE_AXES = fruitClearing([[1, 0, 0], [0, 1, 0], [0, 0, 1]]);

export const ORCHARD: Mode = defineMode({
  id: "orchard",
  emblem: ".a/gp",
  guide: {
    board: ["g..../...../...../...../.....", "bog../pa.../o..../...../aa..."],
    piece: { shape: "corner", paint: "pab", pose: { at: [2, 3, 4], orientation: 0 } },
  },
  marks: [1500, 5000, 12_000],
  options: { ...BOX_OPTIONS, goal: { ...BOX_OPTIONS.goal, default: 0 } },
  rules: (options) => boxRules(options, ALONG_THE_AXES),
});
