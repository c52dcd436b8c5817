/** The floor that rises to end a long game. The well itself says how far it has, so there is no other state. */
import { emit, type Tick } from "./events.ts";
import type { Pressure } from "./rules.ts";
import { BEDROCK, layerAt, pushLayer, type Well } from "./well.ts";

export function floorHeight(well: Well): number {
  let y = 0;
  while (y < well.height && layerAt(well, y).every((cell) => cell === BEDROCK)) y++;
  return y;
}

/** When the next layer is due. It then waits for the falling piece to lock, and for any chain to end. */
export function nextRiseMs({ fromMs, everyMs }: Pressure, well: Well): number {
  return fromMs + floorHeight(well) * everyMs;
}

export function raiseFloor(tick: Tick): void {
  const { player, rules: { risingFloor }, ms } = tick;
  while (risingFloor && !player.outcome && ms >= nextRiseMs(risingFloor, player.well)) {
    if (pushLayer(player.well, BEDROCK)) emit(tick, { kind: "floor" });
    else player.outcome = "buried";
  }
}
