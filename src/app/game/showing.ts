/** Puts together what the view needs from a session. */
import type { Game } from "../../record/game.ts";
import type { KeyHelp, Look, Seat, Show } from "../../view/show.ts";
import type { Session } from "./session.ts";
import { createCamera } from "../../view/solid/camera.ts";

export function roundsToWin({ options }: Game): number {
  return Number(options.rounds ?? 1);
}

export function defaultSeats({ match, counters }: Pick<Session, "match" | "counters">): Seat[] {
  return match.players.map((player, seat) => ({
    name: seat === 0 ? "Left" : "Right",
    help: [],
    camera: createCamera(player),
    tally: counters[seat],
    roundsWon: 0,
  }));
}

/** With one seat the shared help joins that seat's own. */
export function showOf(
  { game, match, clockMs, recent }: Pick<Session, "game" | "match" | "clockMs" | "recent">,
  seats: readonly Seat[],
  sharedHelp: readonly KeyHelp[],
  look: Look,
): Show {
  return {
    mode: game.mode,
    rules: game.rules,
    match,
    nowMs: clockMs,
    recent,
    seats: seats.length > 1 ? seats : [{ ...seats[0], help: [...seats[0].help, ...sharedHelp] }],
    sharedHelp,
    roundsToWin: roundsToWin(game),
    look,
    hidden: false,
  };
}
