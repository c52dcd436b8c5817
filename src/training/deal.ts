/** Deals random bags from which an opener can be built. */
import type { Game } from "../record/game.ts";
import { createRandom } from "../sim/random.ts";
import { createWell } from "../sim/well.ts";
import { layoutsOf, type OpenerLayout } from "./layout.ts";
import type { Opener } from "./openers.ts";
import { type Building, solve } from "./solve.ts";
import { trainingGame } from "./training_game.ts";

/** No opener needs pieces from any more. */
const BAGS = 3;

export interface OpenerDeal {
  readonly opener: Opener;
  readonly mirrored: boolean;
  readonly game: Game;
}

function hasFirstBag({ slots }: OpenerLayout): boolean {
  return slots.every(({ bag }) => bag > 1);
}

/** Bags that cannot be built are passed over. It is mirrored where only that suits the first bag. */
export function dealOpener(opener: Opener, seed: number): OpenerDeal {
  const { rules } = trainingGame(seed, []), well = createWell(rules.size), random = createRandom(seed, 4);
  while (true) {
    const coming = Array.from({ length: BAGS }, () => rules.deal(random)).flat().map(({ name }) => name);
    const builds = (mirrored: boolean, isDone?: Building["isDone"]): boolean =>
      layoutsOf(opener, mirrored).some((layout) => solve({ rules, anyOrder: false, isDone }, layout, well, { coming }));
    const mirrored = !builds(false, hasFirstBag);
    if (builds(mirrored)) return { opener, mirrored, game: trainingGame(seed, coming) };
  }
}
