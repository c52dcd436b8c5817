/** One seat's board among several, flat or 3D, in its slot's own units. */
import { sprite } from "../../scene/quads.ts";
import { centreOf, grown, type Point } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import { raceFigure } from "../figures.ts";
import { gridOn } from "../flat/grid.ts";
import { drawEmptyWell, drawWellContents } from "../flat/well.ts";
import type { SeatShow } from "../show.ts";
import { drawMoveArrows } from "../solid/arrows.ts";
import { isTall } from "../solid/camera.ts";
import { drawGauge, drawSideView } from "../solid/instruments.ts";
import { wellLens } from "../solid/lens.ts";
import { drawGlass, drawLawn } from "../solid/setting.ts";
import { drawSolidContents } from "../solid/well.ts";
import { drawPanel } from "../ui/panel.ts";
import { columnParts, type Part } from "./column.ts";
import { flankParts } from "./flanks.ts";
import { arenaOf, isFlanked, type Slot } from "./layout.ts";
import { drawNameplate, drawOutcome, drawWarningBar, isAimedAt } from "./rivalry.ts";

const FLAT_ROOM = { width: 240, height: 460 };
/** A small board is drawn at a fraction of its size, so its lettering starts out larger. */
const SMALL_LETTERING = 32;

/** The name; and among many, on a large board where its attacks go, and on a small one whether they come here. */
function drawHeading(canvas: Canvas, at: Point, show: SeatShow, { large }: Slot): void {
  const { say, theme } = canvas, { rules, seats, player } = show;
  drawNameplate(canvas, at, show, large ? undefined : SMALL_LETTERING);
  if (!rules.versus || seats.length < 3 || player.outcome || show.hidden) return;
  if (isAimedAt(show)) sprite(canvas, "arrow", { x: at.x - 128, y: at.y }, large ? 20 : 34, { fill: theme.alarm });
  const style = { size: 13, fill: theme.accent, edge: theme.darkInk, align: "centre" } as const;
  if (large) text(canvas, say(`aim-${player.aim}`), { x: at.x, y: at.y - 20 }, style);
}

/** A small board has no panels, so the figure that a race goes by stands under it. */
function drawFooting(canvas: Canvas, at: Point, show: SeatShow): void {
  if (show.rules.versus) return;
  text(canvas, raceFigure(canvas.say, show).value, at, {
    size: SMALL_LETTERING,
    fill: canvas.theme.ink,
    edge: canvas.theme.darkInk,
    align: "centre",
  });
}

function solidParts(canvas: Canvas, show: SeatShow, slot: Slot): Part[] {
  const { rules: { size }, camera } = show, arena = arenaOf(slot, show.rules), { x } = centreOf(arena);
  const view = grown(arena, 16), reach = slot.large ? 60 : 0;
  const lawn = { ...view, x: view.x - (slot.panels === "left" ? 0 : reach), width: view.width + reach };
  const lens = wellLens(canvas, { ...arena, x: view.x, y: arena.y + 20, width: view.width }, size, camera.now);
  // Over the well's outer corner, where the view has only sky.
  const gauge = { x: slot.panels === "left" ? arena.x - 14 : arena.x + arena.width - 22, y: 8, width: 36, height: 170 };
  const well: Part = {
    still: (still) => slot.large && drawPanel(still, gauge),
    scenery(still): void {
      drawLawn(still, lens, size, camera.now, lawn);
      drawGlass(still, lens, size, view, isTall(size) ? arena.y : undefined);
      drawMoveArrows(still, lens, show);
    },
    live(live): void {
      drawSolidContents(live, lens, view, show);
      if (slot.large) drawGauge(live, grown(gauge, -6), show);
      if (isTall(size) && slot.large) {
        drawSideView(
          live,
          { ...arena, x: slot.panels === "left" ? arena.x + arena.width - 14 : arena.x, width: 22 },
          show,
        );
      }
      drawOutcome(live, { ...arena, y: arena.y + 160, height: arena.height - 320 }, show);
      drawHeading(live, { x, y: 62 }, show, slot);
      if (!slot.large) drawFooting(live, { x, y: 560 }, show);
    },
  };
  return [well, ...slot.large ? columnParts(show, slot, 50) : []];
}

export function flatCell({ size, visibleHeight }: SeatShow["rules"], room = FLAT_ROOM): number {
  return Math.min(room.width / size.width, room.height / visibleHeight);
}

function flatParts(canvas: Canvas, show: SeatShow, slot: Slot): Part[] {
  const { rules } = show, arena = arenaOf(slot, rules), { x, y } = centreOf(arena);
  const flanked = isFlanked(slot, rules), cell = flatCell(rules, flanked ? arena : undefined);
  const foot = Math.min(arena.y + Math.min(469, arena.height), y + 20 + cell * rules.visibleHeight / 2);
  const grid = gridOn(canvas, rules, { x, y: foot }, cell), lid = rules.visibleHeight === rules.size.height;
  const well: Part = {
    still: (still) => drawEmptyWell(still, grid, rules),
    live(live): void {
      drawHeading(live, { x, y: grid.box.y - (lid ? slot.large ? 34 : 42 : 62) }, show, slot);
      drawWellContents(live, grid, show);
      drawWarningBar(live, grid, show, slot.panels === "left" ? "right" : "left");
      drawOutcome(live, grid.box, show);
      if (!slot.large) drawFooting(live, { x, y: foot + 32 }, show);
    },
  };
  if (flanked) return [well, ...flankParts(canvas, show, grid.box.y)];
  return [well, ...slot.large ? columnParts(show, slot, grid.box.y - 15) : []];
}

export function boardParts(canvas: Canvas, show: SeatShow, slot: Slot): Part[] {
  return (show.rules.size.depth > 1 ? solidParts : flatParts)(canvas, show, slot);
}
