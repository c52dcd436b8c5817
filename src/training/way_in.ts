/** The keys that take a piece into a place, for any handling: a soft drop always goes all the way down. */
import { arrives, firstStep, type Placement, poseKey, type Step, tap } from "../bots/driving/route.ts";
import { posesOf, variantsOf } from "../bots/driving/variants.ts";
import type { PieceAction } from "../sim/actions.ts";
import { landed, type Piece } from "../sim/piece.ts";
import type { LastTurn, Rules } from "../sim/rules.ts";
import type { Well } from "../sim/well.ts";

/** Half turns are left out, as the openers were made for games without them. */
const TAPS = ["cw", "ccw", "left", "right"] as const;

function actionsTo({ before, action }: Step): PieceAction[] {
  return before ? [...actionsTo(before), action] : [];
}

/** The fewest, less the hard drop; undefined if there is no way. `lastTurn` is the turn that `from` has just made. */
export function wayIn(
  rules: Rules,
  well: Well,
  from: Piece,
  { piece: target, spin }: Placement,
  lastTurn?: LastTurn | null,
): PieceAction[] | undefined {
  const shape = rules.shapes[from.shape], poses = posesOf(shape, target), variants = variantsOf(shape, from.paint);
  const steps = [{ ...firstStep(from), ...lastTurn && { action: lastTurn.turn, kick: lastTurn.kick } }];
  const seen = new Set<number>();
  for (const step of steps) {
    // Asked before `seen`, because the way that a pose is entered decides a spin.
    if (arrives(rules, well, poses, spin, step)) return actionsTo(step);
    if (seen.size === seen.add(poseKey(well, variants, step.piece)).size) continue;
    steps.push(...TAPS.flatMap((action) => tap(rules, well, step, action) ?? []));
    steps.push({ action: "soft", piece: landed(well, step.piece), kick: 0, before: step, presses: step.presses + 1 });
  }
}
