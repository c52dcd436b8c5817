/** Puts together what the view needs to draw a moment of a game. */
import type { Match } from "../../sim/state.ts";
import type { KeyHelp, Look, Show } from "../../view/show.ts";
import type { GameDetails } from "../history.ts";
import type { Seat } from "./seats.ts";
import type { Moment } from "./session.ts";
import { roundsToWin } from "./setup.ts";

export interface Trimmings {
  readonly wins?: readonly number[];
  /** For each seat. */
  readonly help?: readonly (readonly KeyHelp[])[];
  readonly sharedHelp?: readonly KeyHelp[];
}

/** Counting this round, once it is over. */
export function winsAfter({ wins }: GameDetails, match: Match): number[] {
  return match.players.map((_, seat) => (wins?.[seat] ?? 0) + (match.winner === seat ? 1 : 0));
}

/** With one seat the shared help joins that seat's own. */
export function showOf(moment: Moment, seats: readonly Seat[], look: Look, trimmings: Trimmings = {}): Show {
  const { game, match, tallies, clockMs, recent } = moment, { wins, help, sharedHelp = [] } = trimmings;
  const { queue = [], hold } = game.players[0] ?? {};
  return {
    mode: game.mode,
    rules: game.rules,
    match,
    nowMs: clockMs,
    recent,
    seats: seats.map(({ name, camera, large }, seat) => ({
      name,
      camera,
      large,
      tally: tallies[seat],
      roundsWon: wins?.[seat] ?? 0,
      help: [...help?.[seat] ?? [], ...seats.length === 1 ? sharedHelp : []],
    })),
    sharedHelp,
    roundsToWin: roundsToWin(game),
    look,
    caption: game.puzzle && { title: game.puzzle.title, blurb: game.puzzle.lesson },
    lastPiece: game.puzzle && Math.max(game.puzzle.goal.pieces, queue.length + (hold ? 1 : 0)),
    hidden: false,
  };
}
