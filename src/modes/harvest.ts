/** Fruit made for chains. */
import { pieceAt } from "../sim/piece.ts";
import { flatShape } from "../sim/shape.ts";
import { defineMode, type Mode } from "./mode.ts";
import { flatRules } from "./parts/flat.ts";
import { HARVEST_CLEARING } from "./parts/harvest_clearing.ts";
import { LEVEL } from "./parts/options.ts";
import { plainFall } from "./parts/plain_fall.ts";

const SIZE = { width: 7, depth: 1, height: 14 };
const SHAPES = [flatShape("I", [[-1, 0], [0, 0], [1, 0]]), flatShape("L", [[0, 1], [0, 0], [1, 0]])];
const FALL = plainFall(1000, 80);

export const HARVEST: Mode = defineMode({
  id: "harvest",
  emblem: "og/go",
  guide: {
    board: ["p.....a", "gbb..go", "baa.#op"],
    piece: { shape: "L", paint: "pao", pose: { at: [3, 7, 0], orientation: 0 } },
  },
  marks: [8000, 40_000, 150_000],
  options: { level: LEVEL },
  rules: ({ level }) => ({
    ...flatRules({ level, kicks: true }, SHAPES, HARVEST_CLEARING),
    ...FALL,
    size: SIZE,
    visibleHeight: SIZE.height,
    actions: ["left", "right", "soft", "hard", "ccw", "cw", "flip", "hold"],
    previews: 3,
    place: (well, shape, paint) =>
      pieceAt(shape, paint, [well.width >> 1, well.height - 1 - shape.forms[0].max[1], 0], 0),
    loose: true,
    clearMs: 500,
    garbageWait: { ms: 3000, rowsAtOnce: 3 },
  }),
});
