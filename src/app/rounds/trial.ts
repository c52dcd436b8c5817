/** Playing a position that came from a fumen, from the editor, or from the player's own puzzles. */
import type { Game } from "../../record/game.ts";
import type { GameDetails, Saved } from "../history.ts";
import { type Dealer, positionSetup } from "./setup.ts";

export interface TrialDetails extends GameDetails {
  /** It is the position that the editor holds. Unless it is a puzzle, each try is dealt afresh after its queue. */
  readonly trial?: boolean;
  /** Its file among the player's own puzzles. */
  readonly own?: string;
}

export function ownNameOf({ details }: Saved): string | undefined {
  return (details as TrialDetails).own;
}

export function ownSetup({ settings }: Dealer, game: Game, name: string): Saved {
  const details: TrialDetails = { own: name };
  return positionSetup(game, settings, details);
}

export function isTrial({ details }: Saved): boolean {
  return (details as TrialDetails).trial ?? false;
}

/** `game` as its next try begins. */
export function dealtForTrial(dealer: Dealer, game: Game): Game {
  return { ...game, seed: game.puzzle ? game.seed : dealer.givenSeed ?? dealer.newSeed(), inputs: [], until: 0 };
}

export function trialSetup(dealer: Dealer, game: Game): Saved {
  const details: TrialDetails = { trial: true };
  return positionSetup(dealtForTrial(dealer, game), dealer.settings, details);
}
