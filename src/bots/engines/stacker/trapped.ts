/** Rules out a placement by searching backward from it, which in a closed pocket ends after a few poses. */
import { isShift, SHIFTS } from "../../../sim/actions.ts";
import { isTurn, turnOrientation } from "../../../sim/geometry.ts";
import { fits, formFits, moved, type Piece, turned } from "../../../sim/piece.ts";
import type { Rules } from "../../../sim/rules.ts";
import type { Well } from "../../../sim/well.ts";
import { isInTheOpen, poseKey } from "../../driving/route.ts";
import { posesOf, variantsOf } from "../../driving/variants.ts";

/** Outside modern rules a turn moves a piece no further sideways than this, and never up or down below the top. */
const LONGEST_KICK = 2;

/** The poses from which one move or turn leads to `piece`. */
function posesBefore(rules: Rules, well: Well, piece: Piece): Piece[] {
  const shifts = rules.actions.filter(isShift), turns = rules.actions.filter(isTurn);
  const before = [moved(piece, 0, 1, 0), ...shifts.map((shift) => moved(piece, SHIFTS[shift][0], 0, SHIFTS[shift][2]))]
    .filter((pose) => fits(well, pose));
  const deepestKick = well.depth > 1 ? LONGEST_KICK : 0;
  for (const back of turns) {
    const unturned = turned(piece, rules.shapes[piece.shape], back);
    const turn = turns.find((turn) => turnOrientation(unturned.orientation, turn) === piece.orientation)!;
    for (let dz = -deepestKick; dz <= deepestKick; dz++) {
      for (let dx = -LONGEST_KICK; dx <= LONGEST_KICK; dx++) {
        if (!formFits(well, unturned.form, piece.x + dx, piece.y, piece.z + dz)) continue;
        const pose = moved(unturned, dx, 0, dz), { x, z } = rules.turn(well, pose, turn).piece;
        if (x === piece.x && z === piece.z) before.push(pose);
      }
    }
  }
  return before;
}

/** True only if no piece from above can get there. `top` is the stack's height. */
export function isTrapped(rules: Rules, well: Well, top: number, piece: Piece): boolean {
  if (isInTheOpen(well, top, piece)) return false;
  const shape = rules.shapes[piece.shape], variants = variantsOf(shape, piece.paint);
  const agenda = posesOf(shape, piece), seen = new Set<number>();
  for (const pose of agenda) {
    if (seen.size === seen.add(poseKey(well, variants, pose)).size) continue;
    if (isInTheOpen(well, top, pose)) return false;
    agenda.push(...posesBefore(rules, well, pose));
  }
  return true;
}
