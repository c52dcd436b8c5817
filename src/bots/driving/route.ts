/** Searches for the keys that take a piece to a placement, by the rules' own moves and turns. */
import { isShift, type PieceAction, SHIFTS } from "../../sim/actions.ts";
import { isTurn } from "../../sim/geometry.ts";
import { dropDistance, fits, formFits, moved, type Piece } from "../../sim/piece.ts";
import type { Rules, Spin } from "../../sim/rules.ts";
import { stackHeight, type Well } from "../../sim/well.ts";
import { posesOf, quarterTurnsFrom, type Variants, variantsOf } from "./variants.ts";

/** One press, and where it leaves the piece. `soft` goes down any number of rows. */
export interface Step {
  readonly action: PieceAction;
  readonly piece: Piece;
  /** Which kick a turn took. */
  readonly kick: number;
  readonly before?: Step;
  readonly presses: number;
}

export interface Placement {
  readonly piece: Piece;
  readonly spin: Spin;
}

export interface RouteSearch {
  readonly rules: Rules;
  readonly well: Well;
  readonly from: Piece;
  /** The highest that a soft drop may end: -Infinity allows none. */
  readonly softToY: number;
  /** Whether a direction may be held, to go all the way in one press. */
  readonly slides: boolean;
  /** A guess at the presses still needed. Without one, the search finds the fewest. */
  estimate?(piece: Piece): number;
  isGoal(step: Step): boolean;
}

/** Further than this above the stack, one height is as good as another. */
const TURNING_ROOM = 2;
/** How far above its target a piece is likely to have to slip in sideways. */
const NEAR_TARGET = 12;
const MARGIN = 4;

/** A number that two poses of one piece share only if they would move alike. */
export function poseKey(well: Well, { sameMoves }: Variants, { x, y, z, orientation }: Piece): number {
  const line = (y + MARGIN) * (well.depth + 2 * MARGIN) + z + MARGIN;
  return (line * (well.width + 2 * MARGIN) + x + MARGIN) * sameMoves.length + sameMoves[orientation];
}

/** The step after a tap of a direction or a turn, or undefined if it is refused. */
export function tap(rules: Rules, well: Well, before: Step, action: PieceAction): Step | undefined {
  const from = before.piece, presses = before.presses + 1;
  if (isShift(action)) {
    const [dx, , dz] = SHIFTS[action];
    if (!formFits(well, from.form, from.x + dx, from.y, from.z + dz)) return undefined;
    return { action, piece: moved(from, dx, 0, dz), kick: 0, before, presses };
  }
  if (!isTurn(action)) return undefined;
  const { piece, kick } = rules.turn(well, from, action);
  return fits(well, piece) ? { action, piece, kick, before, presses } : undefined;
}

/** Where a search begins, before any press. */
export function firstStep(piece: Piece): Step {
  return { action: "hard", piece, kick: 0, before: undefined, presses: 0 };
}

/** The last step of a route to a goal. If there is none, `isGoal` has been shown every pose that matters. */
export function search({ rules, well, from, softToY, slides, estimate, isGoal }: RouteSearch): Step | undefined {
  const variants = variantsOf(rules.shapes[from.shape], from.paint);
  const taps = rules.actions.filter((action) => isShift(action) || isTurn(action));
  const lowSky = stackHeight(well) + TURNING_ROOM;
  const seen = new Set<number>();
  /** Steps by rank. */
  const agenda: Step[][] = [];
  let rank = 0, found: Step | undefined;

  const visit = (step: Step): void => {
    // Asked before `seen`, because the way that a pose is entered decides a spin.
    if (!found && isGoal(step)) found = step;
    if (seen.size === seen.add(poseKey(well, variants, step.piece)).size) return;
    const at = step.presses + (estimate?.(step.piece) ?? 0);
    while (agenda.length <= at) agenda.push([]);
    agenda[at].push(step);
    rank = Math.min(rank, at);
  };

  const expand = (before: Step): void => {
    const { piece } = before, presses = before.presses + 1;
    for (const action of taps) {
      const step = tap(rules, well, before, action);
      if (!step) continue;
      visit(step);
      if (!slides || !isShift(action)) continue;
      let last = step;
      for (let next; (next = tap(rules, well, last, action));) last = next;
      visit({ action, piece: last.piece, kick: 0, before, presses });
    }
    if (softToY === -Infinity || before.action === "soft") return;
    const distance = dropDistance(well, piece), skyRows = piece.y + piece.form.min[1] - lowSky;
    for (let rows = Math.max(1, skyRows, piece.y - softToY); rows <= distance; rows++) {
      visit({ action: "soft", piece: moved(piece, 0, -rows, 0), kick: 0, before, presses });
    }
  };

  visit(firstStep(from));
  while (!found && rank < agenda.length) {
    const step = agenda[rank].pop();
    if (step) expand(step);
    else rank++;
  }
  return found;
}

/** Whether a hard drop after the step gives the target, of which `poses` are all the poses. */
export function arrives(rules: Rules, well: Well, poses: readonly Piece[], spin: Spin, step: Step): boolean {
  const { piece, action, kick } = step;
  for (const pose of poses) {
    if (pose.x !== piece.x || pose.z !== piece.z || pose.orientation !== piece.orientation) continue;
    if (pose.y !== piece.y - dropDistance(well, piece)) continue;
    if (spin === "none") return true;
    return pose.y === piece.y && isTurn(action) && rules.spin?.(well, piece, { turn: action, kick }) === spin;
  }
  return false;
}

/** A short route, though not always the shortest. `onPose` hears of each pose that the search passes. */
export function findRoute(
  rules: Rules,
  well: Well,
  from: Piece,
  target: Placement,
  onPose?: (piece: Piece) => void,
): Step | undefined {
  const shape = rules.shapes[from.shape], poses = posesOf(shape, target.piece);
  const turnsTo = poses.map((pose) => quarterTurnsFrom(pose.orientation));
  const estimateWith = (dropCost: number) => (piece: Piece): number => {
    let least = Infinity;
    for (let i = 0; i < poses.length; i++) {
      const { x, y, z } = poses[i];
      const across = turnsTo[i][piece.orientation] + Math.abs(x - piece.x) + Math.abs(z - piece.z);
      least = Math.min(least, across + dropCost * Math.min(2, Math.abs(y - piece.y)));
    }
    return 2 * least; // Overrating the distance heads straight for the target.
  };
  const isGoal = (step: Step): boolean => {
    onPose?.(step.piece);
    return arrives(rules, well, poses, target.spin, step);
  };
  const attempt = (softToY: number): Step | undefined =>
    search({
      rules,
      well,
      from,
      softToY,
      slides: false,
      estimate: estimateWith(softToY === -Infinity ? 0 : 1),
      isGoal,
    });
  const top = stackHeight(well), nearY = target.piece.y + NEAR_TARGET;
  const mayDrop = target.spin === "none" && isInTheOpen(well, top, target.piece);
  // The narrower searches are far quicker, and nearly always enough.
  return (mayDrop ? attempt(-Infinity) : undefined) ?? (top > nearY ? attempt(nearY) : undefined) ?? attempt(Infinity);
}

/** Whether nothing hangs over any of the piece's cells. `top` is the stack's height. */
export function isInTheOpen(well: Well, top: number, { form, x, y, z }: Piece): boolean {
  const end = Math.min(top - form.min[1], well.height - form.max[1]);
  for (let above = y + 1; above < end; above++) {
    if (!formFits(well, form, x, above, z)) return false;
  }
  return true;
}
