/** Warnings of what ends a long round: a floor that rises, or attacks that grow. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { text } from "../../scene/text.ts";
import { floorHeight, nextRiseMs } from "../../sim/floor.ts";
import { extraAttack } from "../../sim/garbage.ts";
import type { Canvas } from "../canvas.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import { cellBox, type Grid } from "./grid.ts";

const WARNING_MS = 12_000;

/** Behind the stack and the piece. */
export function drawAttackWarning(canvas: Canvas, grid: Grid, { rules, player, match }: SeatShow): void {
  const leftMs = (rules.risingAttack?.fromMs ?? Infinity) - match.ms;
  if (leftMs > WARNING_MS || player.outcome || match.status !== "playing") return;
  const words = leftMs > 0
    ? canvas.say("attacks-grow", { seconds: String(Math.ceil(leftMs / 1000)) })
    : canvas.say("attacks-grow.by", { rows: String(extraAttack(rules, match.ms)) });
  const { x, y, width } = grid.box, style = { size: grid.cell * 0.7, fill: canvas.theme.alarm, fit: width - 8 };
  text(canvas, words, { x: x + width / 2, y: y + 2.5 * grid.cell }, { ...style, align: "centre" });
}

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
