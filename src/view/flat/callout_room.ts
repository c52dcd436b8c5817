/** Where call-outs go in a flat well: away from the piece, and from the top of the stack where it will land. */
import type { Point } from "../../scene/scene.ts";
import type { Cleared } from "../../sim/events.ts";
import { restsOf } from "../../sim/loose.ts";
import { cellsOf, landed } from "../../sim/piece.ts";
import { stackHeight } from "../../sim/well.ts";
import { CALLOUT_RISE, type CalloutRoom } from "../callouts.ts";
import type { SeatShow } from "../show.ts";
import { cellBox, centreOfIndex, type Grid } from "./grid.ts";

/** Rows over the stack that an outline may fill, and rows at the top that a new piece does. */
const LANDING_ROWS = 3, ARRIVAL_ROWS = 2;
/** Of three lines, as they rise. */
const WORDS_HEIGHT = 72 + CALLOUT_RISE;

/** In the air over the stack; or where that is too high to leave any, over its foot. */
function placeOf(grid: Grid, { rules: { size } }: SeatShow, { marks, before }: Cleared): Point {
  const { box, cell } = grid, height = stackHeight({ ...size, cells: before }) - marks.layers.length;
  const xs = marks.cells.map((index) => centreOfIndex(grid, size, index).x), middle = box.x + box.width / 2;
  const leeway = Math.max(0, box.width / 2 - 70), off = xs.reduce((sum, x) => sum + (x - middle) / xs.length, 0);
  const inAir = cellBox(grid, 0, height + LANDING_ROWS).y + cell / 3;
  const fits = inAir - WORDS_HEIGHT >= box.y + ARRIVAL_ROWS * cell;
  return { x: middle + Math.max(-leeway, Math.min(leeway, off)), y: fits ? inAir : cellBox(grid, 0, 0).y };
}

export function calloutRoom(grid: Grid, show: SeatShow): CalloutRoom {
  const { player: { piece, well }, rules } = show, { x, y, width, height } = grid.box;
  const landing = piece && landed(well, piece);
  const cells = landing ? [...cellsOf(piece), ...rules.loose ? restsOf(well, landing) : cellsOf(landing)] : [];
  return {
    placeOf: (clear) => placeOf(grid, show, clear),
    banner: { x: x + width / 2, y: y + height * 0.3 },
    keepClear: cells.map(([x, y]) => cellBox(grid, x, y)),
  };
}
