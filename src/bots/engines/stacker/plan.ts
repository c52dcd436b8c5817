/** The method for all but modern rules: judge every resting place, follow up the best, then find a way there. */
import { canFall, type Piece, pieceAt } from "../../../sim/piece.ts";
import type { Rules } from "../../../sim/rules.ts";
import type { Shape } from "../../../sim/shape.ts";
import { stackHeight, type Well } from "../../../sim/well.ts";
import type { Plan } from "../../bot.ts";
import type { Question } from "../question.ts";
import { findRoute, isInTheOpen } from "../../driving/route.ts";
import { variantsOf } from "../../driving/variants.ts";
import { type Columns, columnsOf, type Footprint, footprintOf } from "./columns.ts";
import { judgeStack, type StackWeights } from "./judge.ts";
import { findLoft, goesOnPile, placeInLoft } from "./loft.ts";
import { dropped, lockStamp, resting, snug, type Spot, spotsOn, type Stamp, stampsOf } from "./stamps.ts";
import { isTrapped } from "./trapped.ts";

/** A column has 30 bits to spare, and two more pieces must fit in them. Layers further down are left out. */
const MOST_LAYERS = 30;
const MOST_STACKED = 22;
/** Under a loft, the layers over the stack that are in play. */
const ROOM_OVER_GROUND = 4;
/** The worth of a stack that leaves the next piece no room. */
const LOST = -1e9;

interface Position {
  readonly footprint: Footprint;
  readonly stack: Columns;
  /** How many layers the columns have room for. */
  readonly ceiling: number;
  readonly weights: StackWeights;
}

/** Locks a piece in the spot, making `into`, and answers what the move itself is worth. */
function play({ footprint, stack, weights }: Position, spot: Spot, into: Columns): number {
  return weights.landing * (spot.y + spot.stamp.height / 2) + weights.cleared * lockStamp(footprint, stack, spot, into);
}

function valuesOf(position: Position, spots: readonly Spot[]): number[] {
  const after = position.stack.slice();
  return spots.map((spot) => play(position, spot, after) + judgeStack(position.footprint, after, position.weights));
}

/** Where the next piece will appear is not known, so it is only ever dropped straight. */
function valueWithNext(position: Position, spot: Spot, next: readonly Stamp[]): number {
  const { footprint, ceiling } = position, stack = position.stack.slice();
  const worth = play(position, spot, stack);
  // A gap is seldom worth making and most spots make one, so those are looked at only when there is no other.
  const gapless = spotsOn(footprint, stack, next, ceiling, snug);
  const spots = gapless.length > 0 ? gapless : spotsOn(footprint, stack, next, ceiling, dropped);
  return worth + Math.max(LOST, ...valuesOf({ ...position, stack }, spots));
}

/** The `count` spots of highest value among those that `allows`, best first. It asks about no more than it must. */
function bestOf(spots: readonly Spot[], values: number[], count: number, allows?: (spot: Spot) => boolean): Spot[] {
  const chosen: Spot[] = [];
  for (let left = spots.length; left > 0 && chosen.length < count; left--) {
    let best = 0;
    for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
    values[best] = -Infinity;
    if (!allows || allows(spots[best])) chosen.push(spots[best]);
  }
  return chosen;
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

/** Plans on the layers beneath `top`, with room up to `roof`. */
function planBeneath(
  rules: Rules,
  question: Question,
  weights: StackWeights,
  top: number,
  roof: number,
): Plan | undefined {
  const { well, piece, effort, previews: [preview] } = question;
  const footprint = footprintOf(rules), shape = rules.shapes[piece.shape], floor = Math.max(0, top - MOST_STACKED);
  const stack = columnsOf(footprint, well, floor, top), ceiling = Math.min(MOST_LAYERS, roof - floor);
  const position: Position = { footprint, stack, ceiling, weights };
  const next = preview && stampsOf(footprint, rules.shapes[preview.shape], preview);

  const pieceIn = ({ stamp: { orientation }, column, y }: Spot): Piece => {
    const { min } = shape.forms[orientation], x = column % footprint.width, z = Math.floor(column / footprint.width);
    return pieceAt(shape, piece.paint, [x - min[0], floor + y - min[1], z - min[2]], orientation);
  };
  // A piece that is already under an overhang may go where none from above could.
  const fromAbove = isInTheOpen(well, top, piece);
  const mayReach = (spot: Spot): boolean => !fromAbove || !isTrapped(rules, well, top, pieceIn(spot));

  const choose = (spots: readonly Spot[]): Plan | undefined => {
    const { overlooked, breadth } = effort;
    const best = bestOf(spots, valuesOf(position, spots), overlooked + breadth, mayReach).slice(-breadth);
    const [spot] = next ? bestOf(best, best.map((spot) => valueWithNext(position, spot, next)), 1) : best;
    return spot && planFor(pieceIn(spot));
  };

  const everySpot = spotsOn(footprint, stack, stampsOf(footprint, shape, piece), ceiling, resting);
  // Where layers are left out, the bottom of the columns is no floor to rest on.
  const spots = floor === 0 ? everySpot : everySpot.filter(({ y }) => y > 0);
  const plan = choose(spots), passed: Piece[] = [];
  if (!plan || findRoute(rules, well, piece, plan, (pose) => passed.push(pose))) return plan;
  return choose(spotsPassed(footprint, well, shape, floor, spots, passed));
}

export function planStack(rules: Rules, question: Question, weights: StackWeights): Plan | undefined {
  const { well, piece } = question, loft = findLoft(rules, well);
  if (!loft) return planBeneath(rules, question, weights, stackHeight(well), well.height);

  const parked = placeInLoft(well, loft, rules.shapes[piece.shape], piece.paint);
  if (parked && findRoute(rules, well, piece, planFor(parked))) return planFor(parked);
  const previews = question.previews.filter(({ shape }) => !goesOnPile(loft, rules.shapes[shape]));
  const roof = Math.min(well.height, loft.ground + ROOM_OVER_GROUND);
  return planBeneath(rules, { ...question, previews }, weights, roof, roof);
}
