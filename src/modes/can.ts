import { byName } from "../sim/shape.ts";
import { defineMode, type Mode } from "./mode.ts";
import { BRICK_SETS } from "./parts/bricks.ts";
import { LEVEL } from "./parts/options.ts";
import { randomStart } from "./parts/random_start.ts";
import { FULL_LAYERS, solidRules } from "./parts/solid.ts";

export const CAN: Mode = defineMode({
  id: "can",
  emblem: ".L./.L./SSS",
  guide: {
    board: ["CC..V...../CC..V...../....VVV...", "CCIIIIOVVV/".repeat(8) + "XXX....VCC/OVVVIIIICC"].map((layer) =>
      layer.padEnd(109, "/..........")
    ),
    piece: { shape: "bar", pose: { at: [5, 4, 8], orientation: 0 } },
  },
  marks: [5, 20, 75],
  options: { level: LEVEL },
  rules: ({ level }) => ({
    ...solidRules({ width: 10, depth: 10, height: 100 }, level, BRICK_SETS.can, 250),
    ...FULL_LAYERS,
    shapes: byName(BRICK_SETS.can),
    place: randomStart(() => true), // Anywhere inside, even where that ends the game.
  }),
});
