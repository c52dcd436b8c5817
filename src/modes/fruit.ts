import { defineMode, type Mode } from "./mode.ts";
import { FLAT_OPTIONS, flatRules, TURNING_SHAPES } from "./parts/flat.ts";
import { fruitClearing, ROWS_COLUMNS_AND_DIAGONALS } from "./parts/fruit_runs.ts";

const CLEARING = fruitClearing(ROWS_COLUMNS_AND_DIAGONALS);

export const FRUIT: Mode = defineMode({
  id: "fruit",
  emblem: "ap/gb",
  guide: {
    board: ["b.......go", "gp.a...opb", "obaog.bgap"],
    piece: { shape: "T", paint: "bpao", pose: { at: [4, 7, 0], orientation: 0 } },
  },
  marks: [2000, 6000, 15_000],
  options: FLAT_OPTIONS,
  rules: (options) => flatRules(options, TURNING_SHAPES, CLEARING),
});
