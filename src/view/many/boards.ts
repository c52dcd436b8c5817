/** The screen of a game for two to eight. */
import type { Box } from "../../scene/scene.ts";
import { type Canvas, moved, setBackdrop, setScenery } from "../canvas.ts";
import { seatShow, type Show } from "../show.ts";
import { drawSky } from "../sky.ts";
import { sideOf } from "../solid/camera.ts";
import { drawKeyStrip } from "../ui/keycaps.ts";
import { drawSign } from "../woodwork.ts";
import { boardParts, flatCell } from "./board.ts";
import type { Part } from "./column.ts";
import { arenaOf, FOOTER_HEIGHT, isDuel, layOut, type Slot } from "./layout.ts";
import { drawAttacks } from "./rivalry.ts";

export function slotsOf({ area }: Canvas, { seats }: Show): Slot[] {
  return layOut(area, seats.map(({ large }) => large));
}

/** The canvas in a slot's own units. */
export function inSlot(canvas: Canvas, { corner, scale }: Slot): Canvas {
  const { x, y, width, height } = canvas.area;
  const area = { x: (x - corner.x) / scale, y: (y - corner.y) / scale, width: width / scale, height: height / scale };
  return { ...moved(canvas, corner, scale), area };
}

function wellOnSheet(slot: Slot, { rules }: Show): Box {
  const { corner, scale } = slot, { x, y, width, height } = arenaOf(slot, rules);
  return { x: corner.x + x * scale, y: corner.y + y * scale, width: width * scale, height: height * scale };
}

export function drawBoards(canvas: Canvas, show: Show): void {
  const { area } = canvas, slots = slotsOf(canvas, show), seats = show.seats.map((_, seat) => seatShow(show, seat));
  const boards = seats.map((seat, i) => boardParts(inSlot(canvas, slots[i]), seat, slots[i]));
  const paint = (onto: Canvas, layer: keyof Part): void =>
    boards.forEach((parts, i) => parts.forEach((part) => part[layer]?.(inSlot(onto, slots[i]))));
  const { size, visibleHeight, previews, actions } = show.rules;
  const roomy = size.depth === 1 && visibleHeight * flatCell(show.rules) < 400;
  const duel = isDuel(area, seats.length), eachSeat = seats.map(({ help }) => help);

  setBackdrop(canvas, ["many", size, show.mode.id, previews, actions, show.sharedHelp, slots, eachSeat], (still) => {
    drawSky(still, size.depth > 1 ? duel ? 330 : area.y + 100 : undefined);
    paint(still, "still");
    if (duel) drawSign(still, { x: 400, y: roomy ? 50 : 22 }, roomy ? 1 : 0.5);
    drawKeyStrip(still, show.sharedHelp, { x: 400, y: (duel ? 600 : area.y + area.height) - FOOTER_HEIGHT / 2 });
  });
  const views = seats.map(({ camera }) => [camera.now, sideOf(camera)]);
  if (size.depth > 1) setScenery(canvas, views, (still) => paint(still, "scenery"));
  paint(canvas, "live");
  for (const seat of seats) drawAttacks(canvas, slots.map((slot) => wellOnSheet(slot, show)), seat);
}
