/** The turns and the start that every 3D mode shares, and the box that Box and Orchard are played in. */
import { canFall, fits, moved, type Piece, turned } from "../../sim/piece.ts";
import { pick } from "../../sim/random.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Shape } from "../../sim/shape.ts";
import type { Size } from "../../sim/well.ts";
import type { ChoiceOption, NumberOption, ValuesOf } from "../mode.ts";
import { BRICK_SETS, BRICKS } from "./bricks.ts";
import { type ClearingRules, layerClearing } from "./full_layers.ts";
import { LEVEL, linesGoal, optionalGoal } from "./options.ts";
import { plainFall } from "./plain_fall.ts";
import { fitsAndCanFall, randomStart } from "./random_start.ts";

export const FULL_LAYERS = layerClearing({ points: [5, 20, 60, 150], eachFurther: 100, layersPerLevel: 5 });

/** Back in from the walls and the top, just enough. Never up from the floor: no turn lifts a brick. */
function movedInside({ width, depth, height }: Size, piece: Piece): Piece {
  const { min, max } = piece.form;
  const inward = (at: number, axis: number, end: number): number => {
    return Math.max(0, -at - min[axis]) + Math.min(0, end - 1 - at - max[axis]);
  };
  return moved(piece, inward(piece.x, 0, width), Math.min(0, height - 1 - piece.y - max[1]), inward(piece.z, 2, depth));
}

type SolidRules = Omit<Rules, keyof ClearingRules | "shapes" | "place">;

export function solidRules(size: Size, level: number, dealt: readonly Shape[], firstLayerMs: number): SolidRules {
  return {
    size,
    visibleHeight: size.height,
    startLevel: () => level,
    actions: ["left", "right", "away", "toward", "soft", "hard", "ccw", "cw", "ccwX", "cwX", "ccwY", "cwY"],
    previews: 1,
    deal: (random) => [pick(random, dealt)],
    mayStart: (well, piece) => fits(well, piece) && canFall(well, piece),
    turn: (well, piece, turn) => ({ piece: movedInside(well, turned(piece, BRICKS[piece.shape], turn)), kick: 0 }),
    ...plainFall(firstLayerMs, 20),
  };
}

const SIZE: NumberOption = { labelKey: "option-size", default: 5, min: 3, max: 10 };
const HEIGHT: NumberOption = { labelKey: "option-height", default: 10, min: 6, max: 30 };
const SET: ChoiceOption<keyof typeof BRICK_SETS> = {
  labelKey: "option-bricks",
  default: "flat",
  choices: ["flat", "solid", "can", "soma", "all"],
};

export const BOX_OPTIONS = {
  level: LEVEL,
  size: SIZE,
  height: HEIGHT,
  goal: optionalGoal("option-layers", 10),
  bricks: SET,
};

export function boxRules(
  { level, size, height, goal, bricks }: ValuesOf<typeof BOX_OPTIONS>,
  clearing: ClearingRules,
): Rules {
  const dealt = BRICK_SETS[bricks].filter(({ forms }) => forms.every(({ min, max }) => max[0] - min[0] < size));
  return {
    ...solidRules({ width: size, depth: size, height }, level, dealt, 1500),
    ...clearing,
    shapes: BRICKS,
    place: randomStart(fitsAndCanFall),
    goal: linesGoal(goal),
  };
}
