/** Where each of two to eight boards goes: those to follow large, and the rest small, in all the room there is. */
import { isAboutPace } from "../../match/statistics.ts";
import { type Box, centreOf, contains, grown, type Point, type Viewport } from "../../scene/scene.ts";
import { DESK } from "../../scene/sheet.ts";
import type { Rules } from "../../sim/rules.ts";

/** A well with a column of panels beside it, and a well alone. Their cells are the same size. */
export const LARGE: Viewport = { width: 400, height: 600 };
export const SMALL: Viewport = { width: 290, height: 590 };

/** The strip of keys under the boards. */
export const FOOTER_HEIGHT = 28;
const MARGIN = 8;

/** A small board is about a third of a large one where room is short, and never more than this share of one. */
const SMALL_SHARE = { least: 1 / 3, most: 0.8 };
const SHARES = Array.from({ length: 29 }, (_, i) => 0.2 + i * 0.025);

export interface Slot {
  readonly corner: Point;
  readonly scale: number;
  readonly large: boolean;
  /** The side of the well that a large board's panels are on. */
  readonly panels: "left" | "right";
}

interface Fit {
  readonly columns: number;
  readonly rows: number;
  readonly scale: number;
}

export function bestFit(count: number, card: Viewport, { width, height }: Box): Fit {
  const fits = Array.from({ length: count }, (_, i) => {
    const columns = i + 1, rows = Math.ceil(count / columns);
    return { columns, rows, scale: Math.min(width / columns / card.width, height / rows / card.height) };
  });
  return fits.reduce((best, fit) => fit.scale > best.scale ? fit : best);
}

/** Rows close together, each evenly spread, with a short last one in the middle. */
function spread(count: number, card: Viewport, box: Box, mostScale = Infinity): Slot[] {
  const fit = bestFit(count, card, box), { columns, rows } = fit, scale = Math.min(fit.scale, mostScale);
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns), inRow = Math.min(columns, count - row * columns);
    const x = centreOf(box).x + (i % columns - (inRow - 1) / 2) * box.width / columns;
    const y = centreOf(box).y + (row - (rows - 1) / 2) * card.height * scale;
    const corner = { x: x - card.width * scale / 2, y: y - card.height * scale / 2 };
    return { corner, scale, large: card === LARGE, panels: x > DESK.width / 2 + 1 ? "right" : "left" };
  });
}

/** The room for the large boards, which is `share` of the area, and for the small. Two people face each other across them. */
function divided(area: Box, share: number, larges: number): { large: Box[]; small: Box } {
  const [start, length] = area.width >= area.height ? ["x", "width"] as const : ["y", "height"] as const;
  const part = (from: number, to: number): Box => {
    return { ...area, [start]: area[start] + from * area[length], [length]: (to - from) * area[length] };
  };
  if (larges !== 2) return { large: [part(0, share)], small: part(share, 1) };
  return { large: [part(0, share / 2), part(1 - share / 2, 1)], small: part(share / 2, 1 - share / 2) };
}

function mixed(area: Box, larges: number, smalls: number): { large: Slot[]; small: Slot[] } {
  const tries = SHARES.map((share) => {
    const rooms = divided(area, share, larges);
    const large = rooms.large.flatMap((room) => spread(larges / rooms.large.length, LARGE, room));
    const small = spread(smalls, SMALL, rooms.small, large[0].scale * SMALL_SHARE.most);
    // Between layouts that serve the large boards equally, the small ones decide.
    const merit = Math.min(large[0].scale, small[0].scale / SMALL_SHARE.least) + small[0].scale / 100;
    return { large, small, merit };
  });
  const best = Math.max(...tries.map(({ merit }) => merit)), equals = tries.filter(({ merit }) => merit === best);
  return equals[equals.length >> 1];
}

/** Two boards side by side have the sheet between them, with the sign over them and the keys under. */
export function isDuel(area: Box, seats: number): boolean {
  return seats === 2 && area.width >= area.height;
}

/** A slot for each seat. `wanted` says which are to be large, though two seats always are. */
export function layOut(area: Box, wanted: readonly boolean[]): Slot[] {
  if (isDuel(area, wanted.length)) return spread(2, LARGE, { x: 0, y: 0, ...DESK });
  const room = { ...grown(area, -MARGIN), y: area.y, height: area.height - FOOTER_HEIGHT };
  const larges = wanted.length === 2 ? 2 : wanted.filter((large) => large).length, smalls = wanted.length - larges;
  if (larges === 0 || smalls === 0) return spread(wanted.length, larges > 0 ? LARGE : SMALL, room);
  const { large, small } = mixed(room, larges, smalls);
  return wanted.map((isLarge) => (isLarge ? large : small).shift()!);
}

/** The seat whose slot is under `at`, or -1. */
export function slotAt(slots: readonly Slot[], at: Point): number {
  return slots.findIndex(({ corner, scale, large }) => {
    const { width, height } = large ? LARGE : SMALL;
    return contains({ ...corner, width: width * scale, height: height * scale }, at);
  });
}

export const FLANKED_ARENA: Box = { x: 95, y: 88, width: 210, height: 420 };

/** Whether its panels are on both sides of the well. */
export function isFlanked({ large }: Slot, rules: Rules): boolean {
  return large && isAboutPace(rules);
}

/** Where a slot's well is, or the room for one, in the slot's own units. */
export function arenaOf(slot: Slot, rules: Rules): Box {
  const { large, panels } = slot;
  if (isFlanked(slot, rules)) return FLANKED_ARENA;
  return large
    ? { x: panels === "left" ? 130 : 22, y: 84, width: 248, height: 474 }
    : { x: 21, y: 74, width: 248, height: 474 };
}
