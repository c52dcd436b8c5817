import { defineMode, type Mode } from "./mode.ts";
import { BOX_OPTIONS, boxRules, FULL_LAYERS } from "./parts/solid.ts";

export const BOX: Mode = defineMode({
  id: "box",
  emblem: ".J/JJ",
  guide: {
    board: ["LL.../L..../...../...../.....", "LLTTT/QQTSS/QQSSD/RRRKD/I...K"],
    piece: { shape: "trio", pose: { at: [2, 4, 4], orientation: 0 } },
  },
  marks: [30, 80, 160],
  options: BOX_OPTIONS,
  rules: (options) => boxRules(options, FULL_LAYERS),
});
