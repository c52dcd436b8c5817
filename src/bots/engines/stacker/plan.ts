/** The method for all but modern rules: judge every resting place, follow up the best, then find a way there. */
import { canFall, type Piece, pieceAt } from "../../../sim/piece.ts";
import type { Rules } from "../../../sim/rules.ts";
import type { Shape } from "../../../sim/shape.ts";
import { EMPTY, layerSize, stackHeight, type Well } from "../../../sim/well.ts";
import type { Plan } from "../../bot.ts";
import type { Question } from "../question.ts";
import { findRoute, isInTheOpen } from "../../driving/route.ts";
import { variantsOf } from "../../driving/variants.ts";
import { columnsOf, type Footprint, footprintOf } from "./columns.ts";
import { type Outlook, placesOfBest, type Site } from "./outlook.ts";
import { lockStamp, resting, type Spot, spotsOn, type Stamp, stampsOf } from "./stamps.ts";
import { isTrapped } from "./trapped.ts";

/** A column has 30 bits to spare, and two more pieces must fit in them. Layers further down are left out. */
export const MOST_LAYERS = 30;
export const MOST_STACKED = 22;
/** How many layers stay in play beneath the lowest quarter of the columns' tops. */
const UNDER_SURFACE = 8;
/** A brick has so many good spots that overlooking as few as for a flat piece would hardly be a slip. */
const SOLID_SLIP = 3;
/** The worth of a stack that leaves the next piece no room. */
const LOST = -1e9;

/** The lowest layer in play. A tower is cut short, so that the surface round it stays in view. */
function floorFor(well: Well, top: number): number {
  if (top <= MOST_STACKED) return 0;
  const columns = layerSize(well), heights = new Int32Array(columns);
  for (let i = 0; i < top * columns; i++) {
    if (well.cells[i] !== EMPTY) heights[i % columns] = Math.floor(i / columns) + 1;
  }
  return Math.max(0, Math.min(top - MOST_STACKED, heights.sort()[columns >> 2] - UNDER_SURFACE));
}

function valueWithNext(outlook: Outlook, site: Site, spot: Spot, next: readonly Stamp[]): number {
  const after: Site = { ...site, stack: site.stack.slice() };
  const worth = outlook.worthOf(site, spot, lockStamp(site.footprint, site.stack, spot, after.stack));
  return worth + Math.max(LOST, ...outlook.valuesOf(after, outlook.spotsNext(after, next)));
}

function planFor(piece: Piece): Plan {
  return { piece, spin: "none", hold: false };
}

/** Which of the spots a failed search came to rest in. It has passed through every pose, so these are all there are. */
function spotsPassed(
  footprint: Footprint,
  well: Well,
  shape: Shape,
  floor: number,
  spots: Spot[],
  passed: Piece[],
): Spot[] {
  const { sameLook } = variantsOf(shape, passed[0].paint);
  const keyOf = (look: number, column: number, y: number): number =>
    (y * footprint.columns + column) * sameLook.length + look;
  const reached = new Set<number>();
  for (const pose of passed) {
    if (canFall(well, pose)) continue;
    const { x, y, z, orientation, form: { min } } = pose;
    reached.add(keyOf(sameLook[orientation], (z + min[2]) * footprint.width + x + min[0], y + min[1] - floor));
  }
  return spots.filter(({ stamp, column, y }) => reached.has(keyOf(stamp.orientation, column, y)));
}

export function planStack(rules: Rules, question: Question, outlook: Outlook): Plan | undefined {
  const { well, piece, effort, previews: [preview] } = question, top = stackHeight(well);
  const { breadth } = effort, overlooked = effort.overlooked * (well.depth > 1 ? SOLID_SLIP : 1);
  const footprint = footprintOf(rules), shape = rules.shapes[piece.shape], floor = floorFor(well, top);
  const ceiling = Math.min(MOST_LAYERS, well.height - floor);
  const stack = columnsOf(footprint, well, floor, Math.min(top, floor + ceiling));
  const site: Site = { footprint, stack, ceiling }, stamps = stampsOf(footprint, shape, piece);
  const next = preview && stampsOf(footprint, rules.shapes[preview.shape], preview);

  const pieceIn = ({ stamp: { orientation }, column, y }: Spot): Piece => {
    const { min } = shape.forms[orientation], x = column % footprint.width, z = Math.floor(column / footprint.width);
    return pieceAt(shape, piece.paint, [x - min[0], floor + y - min[1], z - min[2]], orientation);
  };
  // A piece that is already under an overhang may go where none from above could.
  const fromAbove = isInTheOpen(well, top, piece);
  const mayReach = (spot: Spot): boolean => !fromAbove || !isTrapped(rules, well, top, pieceIn(spot));

  const choose = (offered: readonly Spot[]): Plan | undefined => {
    // Where layers are left out, the bottom of the columns is no floor to rest on.
    const spots = floor === 0 ? offered : offered.filter(({ y }) => y > 0);
    const best = placesOfBest(outlook.valuesOf(site, spots), overlooked + breadth, (place) => mayReach(spots[place]))
      .slice(-breadth).map((place) => spots[place]);
    const [place] = next ? placesOfBest(best.map((spot) => valueWithNext(outlook, site, spot, next)), 1) : [0];
    return best[place] && planFor(pieceIn(best[place]));
  };

  const everySpot = (): Spot[] => spotsOn(footprint, stack, stamps, ceiling, resting);
  const plan = choose(outlook.spotsNow(site, stamps)) ?? choose(everySpot()), passed: Piece[] = [];
  if (!plan || findRoute(rules, well, piece, plan, (pose) => passed.push(pose))) return plan;
  return choose(spotsPassed(footprint, well, shape, floor, everySpot(), passed));
}
