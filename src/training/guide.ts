/** What to show someone who is building an opener: the next move, and the outlines of the bag in hand. */
import type { PieceAction } from "../sim/actions.ts";
import type { Rules } from "../sim/rules.ts";
import type { FlatCell } from "../sim/shape.ts";
import type { Player } from "../sim/state.ts";
import { cellsInWell, type OpenerLayout } from "./layout.ts";
import { canDrop, type OpenerMove, solve } from "./solve.ts";
import { wayIn } from "./way_in.ts";

export interface OpenerGuide {
  readonly move: OpenerMove;
  readonly outlines: readonly { readonly shape: string; readonly cells: readonly FlatCell[] }[];
}

/** Undefined if no order of the pieces finishes any of the layouts. A way with plain drops is preferred. */
export function guideFor(rules: Rules, layouts: readonly OpenerLayout[], player: Player): OpenerGuide | undefined {
  const { well, piece, queue, hold, holdUsed } = player;
  if (!piece) return undefined;
  const supply = { coming: [piece, ...queue].map(({ shape }) => shape), hold: hold?.shape, holdUsed };
  for (const anyOrder of [false, true]) {
    for (const layout of layouts) {
      const moves = solve({ rules, anyOrder }, layout, well, supply);
      if (!moves?.length) continue;
      const bag = Math.min(...moves.map(({ slot }) => slot.bag));
      const slots = moves.map(({ slot }) => slot).filter((slot, i) => i === 0 || slot.bag === bag);
      return { move: moves[0], outlines: slots.map((slot) => ({ ...slot, cells: cellsInWell(layout, slot) })) };
    }
  }
}

/** The keys for a move that is more than a drop, from where the piece is now. Undefined if it can no longer be made. */
export function keysFor(rules: Rules, { well, piece, lastTurn }: Player, move: OpenerMove): PieceAction[] | undefined {
  if (move.holds) return ["hold"];
  if (canDrop(well, move)) return [];
  const way = wayIn(rules, well, piece!, move, lastTurn);
  return way && [...way, "hard"];
}
