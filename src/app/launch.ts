/** What the command line asks the window to start with. */
import type { ReplayLink } from "../net/link.ts";
import type { Fumen } from "../record/fumen.ts";
import type { Game } from "../record/game.ts";
import type { LanguageChoice } from "../text/languages.ts";
import type { Entrance } from "./online/stay.ts";
import type { ReadyRound } from "./rounds/local_round.ts";
import { startSession } from "./rounds/session.ts";
import { type Choice, type Dealer, newSetup, type Occupant, positionSetup } from "./rounds/setup.ts";
import { trialSetup } from "./rounds/trial.ts";

/** With none of `choice`, `play`, `watch`, `replay` and `room`, it starts at the title. */
export interface Launch {
  readonly choice?: Choice;
  /** Who plays `choice`, where that is not as few people as it needs. */
  readonly seats?: readonly Occupant[];
  readonly play?: Game;
  /** Where `play` is the first page of one. */
  readonly fumen?: Fumen;
  readonly watch?: Game;
  /** One to fetch, and then watch. */
  readonly replay?: ReplayLink;
  readonly room?: Entrance;
  /** The game for `choice` or `play`, made ready once for both the first picture and the app. */
  readonly round?: ReadyRound;
  /** Used for every game, in place of a fresh one. */
  readonly seed?: number;
  /** These four hold for this run, and are not stored. */
  readonly name?: string;
  readonly language?: LanguageChoice;
  readonly mute?: boolean;
  readonly windowed?: boolean;
}

export function firstRound({ choice, seats, play, fumen }: Launch, dealer: Dealer): ReadyRound | undefined {
  const setup = play
    ? (fumen ? trialSetup(dealer, play) : positionSetup(play, dealer.settings))
    : choice && newSetup(dealer, choice, seats);
  return setup && { setup, session: startSession(setup.game) };
}
