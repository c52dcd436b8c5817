/** The board that is being followed, as large as a touch screen allows, and the narrow column of panels beside it. */
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Rules } from "../../sim/rules.ts";
import { type Canvas, moved } from "../canvas.ts";
import { gridOn } from "../flat/grid.ts";
import { drawHold, drawQueue } from "../flat/previews.ts";
import { drawEmptyWell, drawWellContents } from "../flat/well.ts";
import type { Part } from "../many/column.ts";
import { drawOutcome, drawWarningBar } from "../many/rivalry.ts";
import type { SeatShow } from "../show.ts";
import { isTall } from "../solid/camera.ts";
import { drawNextBrick } from "../solid/gizmo.ts";
import { drawGauge, drawMap, drawSideView } from "../solid/instruments.ts";
import { wellLens } from "../solid/lens.ts";
import { drawGlass, drawLawn } from "../solid/setting.ts";
import { drawSolidContents } from "../solid/well.ts";
import { cutAcross, cutDown, REST } from "../ui/boxes.ts";
import { below, drawPanel } from "../ui/panel.ts";

/** A flat well is drawn with the desk's cell and frame, and then scaled. */
const CELL = 25;
const FRAME = 16;
const LARGEST_SCALE = 1.7;
const LEAST_GAUGE_HEIGHT = 220;
const LEAST_WIDTH_TO_SHARE = 220;

/** A well with no lid needs room for the pieces that appear above it. */
function flatFit({ size, visibleHeight }: Rules, room: Box): { scale: number; width: number; height: number } {
  const width = size.width * CELL + 2 * FRAME;
  const height = visibleHeight * CELL + FRAME + (visibleHeight === size.height ? FRAME : 2 * CELL);
  const scale = Math.min(LARGEST_SCALE, room.width / width, room.height / height);
  return { scale, width: width * scale, height: height * scale };
}

/** The well and its column, together in the middle of `room`. */
export function boardLayout(rules: Rules, room: Box): { well: Box; column: Box } {
  const columnWidth = rules.size.depth > 1 ? 84 : 68, [most, column] = cutAcross(room, [REST, columnWidth], 6);
  if (rules.size.depth > 1) return { well: most, column };
  const { width, height } = flatFit(rules, most), spare = (most.width - width) / 2, y = centreOf(room).y - height / 2;
  return { well: { x: most.x + spare, y, width, height }, column: { ...column, x: column.x - spare, y, height } };
}

function panel(box: Box, headingKey: string, live: (canvas: Canvas, box: Box) => void): Part {
  return { still: (still) => drawPanel(still, box, still.say(headingKey)), live: (canvas) => live(canvas, below(box)) };
}

/** Previews leave a margin, which so narrow a panel cannot spare. */
function widened(box: Box): Box {
  return { ...box, x: box.x - 4, width: box.width + 8 };
}

/** The hold and the queue, from the top of `column`. One that the rules lack has no height. */
export function previewBoxes({ actions, previews }: Rules, column: Box): Box[] {
  const holdHeight = actions.includes("hold") ? 72 : 0;
  return cutDown(column, [holdHeight, Math.min(previews && 42 + 42 * previews, column.height - holdHeight - 6)], 6);
}

function flatParts(canvas: Canvas, show: SeatShow, well: Box, column: Box): Part[] {
  const { rules } = show, { scale } = flatFit(rules, well), [hold, next] = previewBoxes(rules, column);
  const scaled = (outer: Canvas): Canvas => moved(outer, { x: centreOf(well).x, y: well.y + well.height }, scale);
  const grid = gridOn(scaled(canvas), rules, { x: 0, y: -FRAME }, CELL);
  const framed: Part = {
    still: (still) => drawEmptyWell(scaled(still), grid, rules),
    live(live): void {
      drawWellContents(scaled(live), grid, show);
      drawWarningBar(scaled(live), grid, show, "left");
      if (show.seats.length > 1) drawOutcome(scaled(live), grid.box, show);
    },
  };
  return [
    framed,
    ...rules.previews > 0 ? [panel(next, "panel-next", (live, box) => drawQueue(live, widened(box), show))] : [],
    ...hold.height > 0 ? [panel(hold, "panel-hold", (live, box) => drawHold(live, widened(box), show))] : [],
  ];
}

/** The gauge goes under the map, or else to the left of the well, if either has the room. */
function solidParts(canvas: Canvas, show: SeatShow, well: Box, column: Box): Part[] {
  const { rules: { size }, camera } = show, tall = isTall(size);
  const [next, map, under] = cutDown(column, [92, 108, REST], 6), fitsUnder = under.height >= LEAST_GAUGE_HEIGHT;
  const fitsBeside = !fitsUnder && well.width >= LEAST_WIDTH_TO_SHARE;
  const [beside, view, side] = cutAcross(well, [fitsBeside ? 46 : 0, REST, tall ? 22 : 0], 4);
  const lens = wellLens(canvas, view, size, camera.now), clip = grown(view, 6);
  const gauge = panel(fitsUnder ? under : beside, "panel-gaps", (live, box) => drawGauge(live, grown(box, -6), show));
  const glass: Part = {
    scenery(still): void {
      drawLawn(still, lens, size, camera.now, clip);
      drawGlass(still, lens, size, clip, tall ? view.y : undefined);
    },
    live(live): void {
      drawSolidContents(live, lens, clip, show);
      if (tall) drawSideView(live, grown(side, -3), show);
      if (show.seats.length > 1) drawOutcome(live, view, show);
    },
  };
  return [
    glass,
    panel(next, "panel-next", (live, box) => drawNextBrick(live, box, show)),
    // On a short phone a rival's board has that place.
    ...under.height >= 0 ? [panel(map, "panel-above", (live, box) => drawMap(live, grown(box, -6), show))] : [],
    ...fitsUnder || fitsBeside ? [gauge] : [],
  ];
}

export function followedParts(canvas: Canvas, show: SeatShow, well: Box, column: Box): Part[] {
  return (show.rules.size.depth > 1 ? solidParts : flatParts)(canvas, show, well, column);
}
