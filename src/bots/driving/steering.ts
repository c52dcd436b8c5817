/** Presses the keys of a route at an even pace, and faster only when the fall would spoil it. */
import type { PieceAction } from "../../sim/actions.ts";
import { TICK_US } from "../../sim/fall.ts";
import { dropDistance, moved } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Player } from "../../sim/state.ts";
import type { Well } from "../../sim/well.ts";
import { arrives, findRoute, firstStep, type Placement, type Step, tap } from "./route.ts";
import { posesOf } from "./variants.ts";

/** How many rows the fall clock will call for in the next `ticks` ticks. */
export function rowsDue(rules: Rules, player: Player, ticks: number): number {
  const rowUs = rules.rowUs(player.level);
  return rowUs === 0 ? Infinity : Math.floor((player.fallUs + ticks * TICK_US) / rowUs);
}

function lowered(step: Step, rows: number): Step {
  return rows === 0 ? step : firstStep(moved(step.piece, 0, -rows, 0));
}

function leadsTo(rules: Rules, well: Well, from: Step, route: readonly Step[], target: Placement): boolean {
  let at: Step | undefined = from;
  for (const { action, piece } of route) {
    const rows: number = at.piece.y - piece.y;
    if (action !== "soft") at = tap(rules, well, at, action);
    else at = rows >= 0 && rows <= dropDistance(well, at.piece) ? lowered(at, rows) : undefined;
    if (!at) return false;
  }
  return arrives(rules, well, posesOf(rules.shapes[target.piece.shape], target.piece), target.spin, at);
}

function standing({ piece, lastTurn }: Player): Step {
  return lastTurn ? { ...firstStep(piece!), action: lastTurn.turn, kick: lastTurn.kick } : firstStep(piece!);
}

/** `route` if it still leads to the target, or else a new one; undefined if the target is out of reach. */
export function routeTo(rules: Rules, player: Player, target: Placement, route?: Step[]): Step[] | undefined {
  if (route && leadsTo(rules, player.well, standing(player), route, target)) return route;
  let step = findRoute(rules, player.well, player.piece!, target);
  if (!step) return undefined;
  const steps: Step[] = [];
  for (; step.before; step = step.before) steps.unshift(step);
  return steps;
}

/** The taps for tick `ms`, which it takes off `route`: one if `due`, and as many as cannot wait. */
export function takeTaps(
  rules: Rules,
  player: Player,
  target: Placement,
  route: Step[],
  ms: number,
  due: boolean,
): PieceAction[] {
  const { well, lockAtMs } = player, rows = rowsDue(rules, player, 1);
  let at = standing(player);
  const canWait = (): boolean => {
    const distance = dropDistance(well, at.piece);
    if (rules.lockDelay ? lockAtMs !== null && ms >= lockAtMs : rows > distance) return false;
    if (rules.lockDelay?.ms(player.level) === 0 && rows >= distance) return false;
    return rows === 0 || distance === 0 || leadsTo(rules, well, lowered(at, Math.min(rows, distance)), route, target);
  };
  const taps: PieceAction[] = [];
  while ((due && taps.length === 0) || !canWait()) {
    while (route[0]?.action === "soft" && route[0].piece.y === at.piece.y) route.shift();
    if (route.length === 0) return [...taps, "hard"];
    const { action } = route[0];
    taps.push(action);
    if (action !== "soft") route.shift();
    at = action === "soft" ? lowered(at, 1) : tap(rules, well, at, action)!;
  }
  return taps;
}
