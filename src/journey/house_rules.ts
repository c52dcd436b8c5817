/** The ways in which a stage may bend its mode's rules. */
import { pick } from "../sim/random.ts";
import type { Rules } from "../sim/rules.ts";

export interface HouseRules {
  /** The width and the height of a flat well. */
  readonly well?: readonly [number, number];
  /** The only fruits and the only shapes that are dealt. */
  readonly fruits?: string;
  readonly shapes?: readonly string[];
  /** A row of stones comes after every so many pieces. */
  readonly stonesEvery?: number;
}

export function underHouseRules(rules: Rules, { well, fruits, shapes, stonesEvery }: HouseRules): Rules {
  return {
    ...rules,
    ...well && { size: { width: well[0], height: well[1], depth: 1 }, visibleHeight: well[1] },
    ...fruits && { fruits },
    ...shapes && { deal: (random) => [rules.shapes[pick(random, shapes)]] },
    ...stonesEvery && { garbageOwed: ({ pieces }) => Number(pieces > 0 && pieces % stonesEvery === 0) },
  };
}
