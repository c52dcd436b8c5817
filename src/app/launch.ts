/** What the command line asks the window to start with. */
import type { Game } from "../record/game.ts";
import type { Entrance } from "./online/stay.ts";
import type { ReadyRound } from "./rounds/local_round.ts";
import { startSession } from "./rounds/session.ts";
import { type Choice, type Dealer, newSetup, positionSetup } from "./rounds/setup.ts";

/** With none of `choice`, `play`, `watch` and `room`, it starts at the title. */
export interface Launch {
  readonly choice?: Choice;
  readonly play?: Game;
  readonly watch?: Game;
  readonly room?: Entrance;
  /** The game for `choice` or `play`, made ready once for both the first picture and the app. */
  readonly round?: ReadyRound;
  /** Used for every game, in place of a fresh one. */
  readonly seed?: number;
  /** These three hold for this run, and are not stored. */
  readonly name?: string;
  readonly mute?: boolean;
  readonly windowed?: boolean;
}

export function firstRound({ choice, play }: Launch, dealer: Dealer): ReadyRound | undefined {
  const setup = play ? positionSetup(play, dealer.settings) : choice && newSetup(dealer, choice);
  return setup && { setup, session: startSession(setup.game) };
}
