/** A round that runs wholly on this machine, before anything is plugged into it. */
import type { Say } from "../../text/say.ts";
import type { Show } from "../../view/show.ts";
import { winsAfter } from "./moment_show.ts";
import { type Round, roundShow, type Viewer } from "./round.ts";
import { seatsOf } from "./seats.ts";
import { isAtEnd, momentOf, type Session } from "./session.ts";
import type { RoundSetup } from "./setup.ts";

/** A set-up whose recorded inputs have been run. */
export interface ReadyRound {
  readonly setup: RoundSetup;
  readonly session: Session;
}

export interface LocalRound extends Round, ReadyRound {
  /** Its name in the history, once it has one. */
  storedId?: string;
}

export function createLocalRound(say: Say, { setup, session }: ReadyRound): LocalRound {
  return {
    setup,
    session,
    seats: seatsOf(say, setup, session.timeline.match),
    shortcuts: [...setup.details.practice ? ["undo", "redo", "hint"] as const : [], "pause", "restart", "quit"],
    plugins: [],
    moment: () => momentOf(session),
    wins: () => winsAfter(setup.details, session.timeline.match),
    isOver: () => isAtEnd(session),
  };
}

/** Where a game ends, as the window would show it once passing effects have gone. */
export function stillShow(viewer: Viewer, ready: ReadyRound): Show {
  return roundShow(viewer, createLocalRound(viewer.host.say, ready));
}
