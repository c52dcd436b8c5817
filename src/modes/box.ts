import { defineMode, type Mode } from "./mode.ts";
import { BOX_OPTIONS, boxRules, FULL_LAYERS } from "./parts/solid.ts";

export const BOX: Mode = defineMode({
  id: "box",
  title: "Box",
  blurb: "Pack a box in 3D. Cover a whole layer and it vanishes.",
  guide: {
    board: ["LL.../L..../...../...../.....", "LLTTT/QQTSS/QQSSD/RRRKD/I...K"],
    piece: { shape: "trio", pose: { at: [2, 4, 4], orientation: 0 } },
    steps: [
      "Arrows move the brick as you see it. The glassy copy is where it will land.",
      "Cover a whole layer and it vanishes. The map from above shows the gaps.",
      "Clear enough layers to win. Drag with the mouse to see round the back.",
    ],
  },
  options: BOX_OPTIONS,
  rules: (options) => boxRules(options, FULL_LAYERS),
});
