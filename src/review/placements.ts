/** Where a piece could have gone. */
import { arrives, firstStep, type Placement, poseKey, search, type Step, tap } from "../bots/driving/route.ts";
import { posesOf, variantsOf } from "../bots/driving/variants.ts";
import { isTurn } from "../sim/geometry.ts";
import { canFall, cellsOf, landed, type Piece } from "../sim/piece.ts";
import type { Rules, Spin } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import type { Well } from "../sim/well.ts";

/** A piece that falls a row in less than this is down before a hand can move it. */
const INSTANT_ROW_US = 12_000;

/** The same for two poses that fill the same cells with the same paint. */
export function footprintKey(piece: Piece): string {
  return cellsOf(piece).map((cell, i) => `${cell}${piece.paint[i]}`).sort().join();
}

function spinOf(rules: Rules, well: Well, { action, piece, kick }: Step): Spin {
  return isTurn(action) ? rules.spin?.(well, piece, { turn: action, kick }) ?? "none" : "none";
}

/** Passes every pose of a piece that lands again after each press. */
function walkOnStack(rules: Rules, well: Well, from: Piece, pass: (step: Step) => void): void {
  const variants = variantsOf(rules.shapes[from.shape], from.paint), seen = new Set<number>();
  const agenda = [firstStep(from)];
  for (const step of agenda) {
    const down = canFall(well, step.piece) ? firstStep(landed(well, step.piece)) : step;
    pass(down);
    if (seen.size === seen.add(poseKey(well, variants, down.piece)).size) continue;
    agenda.push(...rules.actions.flatMap((action) => tap(rules, well, down, action) ?? []));
  }
}

/** All that the keys can reach in a flat well, tucks and spins included. */
export function placementsFrom(rules: Rules, { well, level }: Player, from: Piece): Placement[] {
  const found = new Map<string, Placement>(), passed = new Set<number>();
  const variants = variantsOf(rules.shapes[from.shape], from.paint);

  function pass(step: Step): boolean {
    const { piece } = step;
    if (canFall(well, piece)) return false;
    const spin = spinOf(rules, well, step);
    if (passed.size === passed.add(poseKey(well, variants, piece)).size && spin === "none") return false;
    const key = footprintKey(piece);
    if (!found.has(key) || spin === "full") found.set(key, { piece, spin });
    return false;
  }

  if (rules.rowUs(level) < INSTANT_ROW_US) walkOnStack(rules, well, from, pass);
  else search({ rules, well, from, softToY: Infinity, slides: false, isGoal: pass });
  return [...found.values()];
}

/** Whether moves and turns where the piece is, and then a drop, take it there. */
export function canDropTo(rules: Rules, well: Well, from: Piece, target: Piece): boolean {
  const poses = posesOf(rules.shapes[from.shape], target);
  const isGoal = (step: Step): boolean => arrives(rules, well, poses, "none", step);
  return search({ rules, well, from, softToY: -Infinity, slides: false, isGoal }) !== undefined;
}
