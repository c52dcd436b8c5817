/** Playing a position that came from a fumen, from the editor, or from the player's own puzzles. */
import type { Game } from "../../record/game.ts";
import type { Saved } from "../history.ts";
import { type Dealer, positionSetup } from "./setup.ts";

export function ownSetup({ settings }: Dealer, game: Game, name: string): Saved {
  return positionSetup(game, settings, { own: name });
}

/** `game` as its next try begins. */
export function dealtForTrial(dealer: Dealer, game: Game): Game {
  return { ...game, seed: game.puzzle ? game.seed : dealer.givenSeed ?? dealer.newSeed(), inputs: [], until: 0 };
}

export function trialSetup(dealer: Dealer, game: Game): Saved {
  return positionSetup(dealtForTrial(dealer, game), dealer.settings, { trial: true });
}
