/** The warning that the floor is about to rise. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { text } from "../../scene/text.ts";
import { floorHeight, nextRiseMs } from "../../sim/floor.ts";
import type { Canvas } from "../canvas.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import { cellBox, type Grid } from "./grid.ts";

const WARNING_MS = 12_000;

/** The count stands on the floor once there is one, and until then across the well, under where pieces appear. */
export function drawFloorWarning(canvas: Canvas, grid: Grid, show: SeatShow): void {
  const { rules, player, match } = show, { alarm, ink, darkInk } = canvas.theme;
  if (!rules.risingFloor || player.outcome || match.status !== "playing") return;
  const leftMs = nextRiseMs(rules.risingFloor, player.well) - show.nowMs, height = floorHeight(player.well);
  if (height === 0 && leftMs > WARNING_MS) return;
  const row = { ...cellBox(grid, 0, height > 0 ? height - 1 : rules.visibleHeight - 4), width: grid.box.width };
  for (const { done } of effectsOf(show, "floor")) rect(canvas, row, { fill: faded(alarm, 0.8 * (1 - done)) });
  const words = canvas.say("floor-rises", { seconds: String(Math.max(0, Math.ceil(leftMs / 1000))) });
  text(canvas, words, { x: row.x + row.width / 2, y: row.y + row.height / 2 }, {
    size: grid.cell * 0.55,
    fill: ink,
    edge: darkInk,
    align: "centre",
    fit: row.width - grid.cell / 2,
  });
}
