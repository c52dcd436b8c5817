/** Cells are in their places at once, and only drawn on their way there. */
import { cellsOf } from "../../sim/piece.ts";
import { cellOf } from "../../sim/well.ts";
import { weightOf } from "../juice.ts";
import { progress } from "../motion.ts";
import { effectsOf, type SeatShow } from "../show.ts";

/** How many rows above its place a cell is still drawn. */
type Lift = (x: number, y: number) => number;

const SETTLE_MS = 110;
/** Loose fruit has the time to be followed by eye. */
const LOOSE_FALL_MS = 180;
const STONE_FALL_MS = 240;
const THUD_MS = 320, THUD_ROWS = 0.32;

function shareLeft(ageMs: number, fallMs: number): number {
  return 1 - progress(ageMs, 0, fallMs) ** 2;
}

function afterClear(show: SeatShow): Lift {
  const clear = effectsOf(show, "clear").at(-1);
  const lockedSince = clear && effectsOf(show, "lock").some((lock) => lock.ms > clear.ms);
  const left = clear ? shareLeft(clear.ageMs, show.rules.loose ? LOOSE_FALL_MS : SETTLE_MS) : 0;
  if (!clear || lockedSince || show.rules.clearMs === 0 || left === 0) return () => 0;
  const removed = clear.marks.cells.map((index) => cellOf(show.rules.size, index));
  return (x, y) => left * removed.reduce((rows, cell) => cell[0] === x && cell[1] <= y + rows ? rows + 1 : rows, 0);
}

function afterLock(show: SeatShow): Lift {
  const lock = effectsOf(show, "lock").at(-1);
  if (!lock?.rests) return () => 0;
  const { rests } = lock, from = cellsOf(lock.piece), left = shareLeft(lock.ageMs, LOOSE_FALL_MS);
  return (x, y) => left * ((from[rests.findIndex((rest) => rest[0] === x && rest[1] === y)]?.[1] ?? y) - y);
}

/** They come in through the top of the well, so a stone that is still above it is not drawn. */
function afterStones(show: SeatShow): Lift {
  const { width, height } = show.rules.size, falls = effectsOf(show, "garbage");
  return (x, y) => {
    const fall = falls.find(({ stones }) => stones?.includes(y * width + x));
    return fall ? height * shareLeft(fall.ageMs, STONE_FALL_MS) : 0;
  };
}

/** The stack gives under a heavy clear, and springs back. */
function thud(show: SeatShow): Lift {
  const clear = effectsOf(show, "clear").at(-1), t = clear ? progress(clear.ageMs, 60, THUD_MS) : 1;
  const rows = t === 1 ? 0 : -THUD_ROWS * weightOf(clear!) * Math.sin(t * 2 * Math.PI) * (1 - t);
  return () => rows;
}

export function liftsOf(show: SeatShow): Lift {
  if (show.look.reducedMotion) return () => 0;
  // A rising floor has moved every cell since the events that say where they were.
  const lifts = effectsOf(show, "floor").length > 0
    ? []
    : [afterClear(show), afterLock(show), afterStones(show), thud(show)];
  return (x, y) => lifts.reduce((rows, lift) => rows + lift(x, y), 0);
}
