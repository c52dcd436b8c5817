/** The shortest way to a placement, against which a player's presses are judged. */
import { isShift, type PieceAction } from "../../sim/actions.ts";
import type { Piece } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Well } from "../../sim/well.ts";
import { arrives, search, type Step } from "./route.ts";
import { posesOf } from "./variants.ts";

/** One press. A `held` direction goes as far as it can, and a soft drop is always held. */
export interface Keystroke {
  readonly action: PieceAction;
  readonly held: boolean;
}

function shortestRoute(rules: Rules, well: Well, from: Piece, to: Piece): Step | undefined {
  const shape = rules.shapes[from.shape], paint = shape.letter.repeat(from.paint.length);
  const poses = posesOf(shape, { ...to, paint });
  const isGoal = (step: Step): boolean => arrives(rules, well, poses, "none", step);
  const attempt = (softToY: number): Step | undefined =>
    search({ rules, well, from: { ...from, paint }, softToY, slides: true, isGoal });
  return attempt(-Infinity) ?? attempt(Infinity);
}

/**
 * The fewest presses that take `from` to the cells of `to`, not counting the hard drop; undefined if nothing does.
 * A direction held to the wall is one press, and so is a soft drop, which is used only where nothing else will do.
 */
export function fewestPresses(rules: Rules, well: Well, from: Piece, to: Piece): number | undefined {
  return shortestRoute(rules, well, from, to)?.presses;
}

/** The presses that `fewestPresses` counts, in order. */
export function shortestKeys(rules: Rules, well: Well, from: Piece, to: Piece): Keystroke[] | undefined {
  const last = shortestRoute(rules, well, from, to), keys: Keystroke[] = [];
  for (let step = last; step?.before; step = step.before) {
    const { action, piece, before } = step;
    const cells = Math.abs(piece.x - before.piece.x) + Math.abs(piece.z - before.piece.z);
    keys.unshift({ action, held: action === "soft" || (isShift(action) && cells > 1) });
  }
  return last && keys;
}
