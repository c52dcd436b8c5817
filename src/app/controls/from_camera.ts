import type { PieceAction } from "../../sim/actions.ts";

/** What each action becomes when the camera goes a quarter of the way round to its right. */
const CYCLES: readonly (readonly PieceAction[])[] = [["toward", "right", "away", "left"], ["ccw", "ccwX", "cw", "cwX"]];

/** The action in the world's axes that looks like `seen` from `side`, as `sideOf` counts them. */
export function inWorld(seen: PieceAction, side: number): PieceAction {
  const cycle = CYCLES.find((actions) => actions.includes(seen));
  return cycle ? cycle[(cycle.indexOf(seen) + side) % 4] : seen;
}
