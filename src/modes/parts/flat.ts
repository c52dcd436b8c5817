/** The well, shapes and turns that Fruit and Classic share. */
import { fits, formFits, moved, turned } from "../../sim/piece.ts";
import { pick } from "../../sim/random.ts";
import type { Rules } from "../../sim/rules.ts";
import { byName, flatShape, type Shape } from "../../sim/shape.ts";
import type { ValuesOf } from "../mode.ts";
import type { ClearingRules } from "./full_layers.ts";
import { KICKS, LEVEL } from "./options.ts";
import { plainFall } from "./plain_fall.ts";
import { randomStart } from "./random_start.ts";

export const FLAT_OPTIONS = { level: LEVEL, kicks: KICKS };

export const TURNING_SHAPES: readonly Shape[] = [
  flatShape("I", [[-2, 0], [-1, 0], [0, 0], [1, 0]]),
  flatShape("S", [[-1, -1], [0, -1], [0, 0], [1, 0]]),
  flatShape("Z", [[1, -1], [0, -1], [0, 0], [-1, 0]]),
  flatShape("L", [[-1, -1], [-1, 0], [0, 0], [1, 0]]),
  flatShape("J", [[1, -1], [1, 0], [0, 0], [-1, 0]]),
  flatShape("T", [[-1, 0], [0, -1], [0, 0], [1, 0]]),
];

const FALL = plainFall(800, 50);

export function flatRules(
  { level, kicks }: ValuesOf<typeof FLAT_OPTIONS>,
  dealt: readonly Shape[],
  clearing: ClearingRules,
): Rules {
  const shapes = byName(dealt);
  const sideSteps = kicks ? [0, 1, -1, 2, -2] : [0];
  return {
    size: { width: 10, depth: 1, height: 20 },
    visibleHeight: 20,
    startLevel: () => level,
    actions: ["left", "right", "soft", "hard", "ccw", "cw"],
    shapes,
    previews: 1,
    deal: (random) => [pick(random, dealt)],
    place: randomStart(formFits),
    mayStart: fits,
    turn(well, from, turn) {
      const piece = turned(from, shapes[from.shape], turn);
      const down = Math.min(0, well.height - 1 - piece.y - piece.form.max[1]);
      const kick = Math.max(0, sideSteps.findIndex((dx) => fits(well, moved(piece, dx, down, 0))));
      return { piece: moved(piece, sideSteps[kick], down, 0), kick };
    },
    ...FALL,
    ...clearing,
  };
}
