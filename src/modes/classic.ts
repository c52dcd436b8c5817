import { flatShape, unturning } from "../sim/shape.ts";
import { defineMode, type Mode } from "./mode.ts";
import { FLAT_OPTIONS, flatRules, TURNING_SHAPES } from "./parts/flat.ts";
import { layerClearing } from "./parts/full_layers.ts";

const SHAPES = [...TURNING_SHAPES, unturning(flatShape("O", [[-1, 0], [0, 0], [-1, -1], [0, -1]], [-0.5, -0.5]))];
const FULL_ROWS = layerClearing({ points: [100, 300, 500, 800], eachFurther: 300, layersPerLevel: 10 });

export const CLASSIC: Mode = defineMode({
  id: "classic",
  emblem: ".T./TTT/JJL",
  guide: {
    board: ["L.......SS", "LZZ....SSJ", "LLZZ.JOOTJ", "IIII.JOOTT"],
    piece: { shape: "I", pose: { at: [4, 7, 0], orientation: 1 } },
  },
  marks: [3000, 25_000, 100_000],
  options: FLAT_OPTIONS,
  rules: (options) => flatRules(options, SHAPES, FULL_ROWS),
});
