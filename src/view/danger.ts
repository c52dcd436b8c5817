import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { stackHeight } from "../sim/well.ts";
import { progress } from "./motion.ts";

/** From 0 while there is room, to 1 when the stack and any waiting garbage are about to reach the top. */
export function dangerOf(rules: Rules, player: Player): number {
  const height = player.incoming.reduce((rows, garbage) => rows + garbage.rows, stackHeight(player.well));
  return progress(height / rules.visibleHeight, 0.65, 0.85);
}
