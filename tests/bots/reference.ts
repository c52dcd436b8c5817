/** A plain breadth-first search over the game's own moves, and boards to try it on. */
import { isShift, SHIFTS } from "../../src/sim/actions.ts";
import { isTurn } from "../../src/sim/geometry.ts";
import { canFall, cellsOf, fits, moved, type Piece } from "../../src/sim/piece.ts";
import { below, createRandom, roll } from "../../src/sim/random.ts";
import type { Rules, Spin } from "../../src/sim/rules.ts";
import { createWell, GREY, indexOf, layerAt, type Size, type Well } from "../../src/sim/well.ts";

const SPIN_RANK = { none: 0, mini: 1, full: 2 };

export function cellsName(piece: Piece): string {
  return cellsOf(piece).map(String).sort().join(" ");
}

/** Each set of cells where the piece can lock, with the best spin that gets it there. */
export function referencePlacements(rules: Rules, well: Well, start: Piece): Map<string, { piece: Piece; spin: Spin }> {
  const found = new Map<string, { piece: Piece; spin: Spin }>();
  const seen = new Set<number>(), queue: Piece[] = [];
  const visit = (piece: Piece, spin: () => Spin = () => "none") => {
    if (!fits(well, piece)) return;
    if (!canFall(well, piece)) {
      const name = cellsName(piece), known = found.get(name);
      if (!known || SPIN_RANK[spin()] > SPIN_RANK[known.spin]) found.set(name, { piece, spin: spin() });
    }
    const key = ((piece.y * 32 + piece.z) * 32 + piece.x) * 32 + piece.orientation;
    if (seen.has(key)) return;
    seen.add(key);
    queue.push(piece);
  };
  visit(start);
  for (const from of queue) {
    visit(moved(from, 0, -1, 0));
    for (const action of rules.actions) {
      if (isShift(action)) visit(moved(from, SHIFTS[action][0], 0, SHIFTS[action][2]));
      if (!isTurn(action)) continue;
      const { piece, kick } = rules.turn(well, from, action);
      visit(piece, () => rules.spin?.(well, piece, { turn: action, kick }) ?? "none");
    }
  }
  return found;
}

/** Scattered cells up to `height`, with overhangs and caves but no full layer. */
export function ruggedWell(size: Size, seed: number, height: number): Well {
  const well = createWell(size), random = createRandom(seed, 0), density = 0.15 + 0.45 * roll(random);
  for (let y = 0; y < height; y++) {
    layerAt(well, y).forEach((_, i, layer) => layer[i] = roll(random) < density ? GREY : 0);
    well.cells[indexOf(size, below(random, size.width), y, below(random, size.depth))] = 0;
  }
  return well;
}
