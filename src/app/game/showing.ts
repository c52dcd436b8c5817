/** Puts together what the view needs from a game in progress. */
import type { Game } from "../../record/game.ts";
import type { Match } from "../../sim/state.ts";
import type { KeyHelp, Look, Seat, Show } from "../../view/show.ts";
import { createCamera } from "../../view/solid/camera.ts";
import { type Command, type KeyMap, keyMap, mustBeHeld, schemesFor } from "../controls/bindings.ts";
import { commandHelp, seatHelp } from "../controls/help.ts";
import type { Saved } from "../history.ts";
import type { Keyboard } from "../host.ts";
import type { Shell } from "../screen.ts";
import type { Settings } from "../settings/settings.ts";
import type { Session } from "./session.ts";

export type Moment = Pick<Session, "game" | "match" | "clockMs" | "recent">;

export function roundsToWin({ options }: Game): number {
  return Number(options.rounds ?? 1);
}

/** Counting this round, once it is over. */
export function winsAfter({ details }: Saved, match: Match): number[] {
  return match.players.map((_, seat) => (details.wins?.[seat] ?? 0) + (match.winner === seat ? 1 : 0));
}

export function keysFor(keyboard: Keyboard, { keys }: Settings, { game, details }: Saved): KeyMap {
  return keyMap(keyboard, keys, schemesFor(game.rules, details.bots));
}

export function defaultSeats(
  { match, counters }: Pick<Session, "match"> & Partial<Pick<Session, "counters">>,
  bots: readonly number[] = [],
): Seat[] {
  const againstBot = bots.some((strength) => strength > 0);
  return match.players.map((player, seat) => ({
    name: bots[seat] ? `Bot ${bots[seat]}` : againstBot ? "You" : ["Left", "Right"][seat],
    help: [],
    camera: createCamera(player),
    tally: counters?.[seat] ?? { presses: 0, lockTimes: [] },
    roundsWon: 0,
  }));
}

/** With one seat the shared help joins that seat's own. */
export function showOf(
  { game, match, clockMs, recent }: Moment,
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
    caption: game.puzzle && { title: game.puzzle.title, blurb: game.puzzle.lesson },
    lastPiece: game.puzzle && Math.max(game.puzzle.goal.pieces, game.players[0]?.queue?.length ?? 0),
    hidden: false,
  };
}

/** The show of a game that people are playing, with their keys. */
export function fixtureShow(
  keyboard: Keyboard,
  { settings, byPad }: Pick<Shell, "settings" | "byPad">,
  fixture: Saved,
  moment: Moment,
  seats: readonly Seat[],
): Show {
  const keys = keysFor(keyboard, settings, fixture), wins = winsAfter(fixture, moment.match);
  const commands: Command[] = [
    ...fixture.details.practice ? ["undo", "redo", "hint"] as const : [],
    "pause",
    "restart",
    "quit",
  ];
  const shared = commands.flatMap((command) =>
    commandHelp(keyboard, keys.general, [command], byPad)
      .map((help) => mustBeHeld(keys, command) ? { ...help, does: `${help.does} (hold)` } : help)
  );
  const helped = seats.map((seat, i) => {
    // Of two people, only the first is sure to have a gamepad.
    const help = seatHelp(
      keyboard,
      moment.game.rules,
      keys.seats[i],
      byPad && i === keys.seats.findIndex((bindings) => bindings.hard),
    );
    return { ...seat, roundsWon: wins[i], help };
  });
  return showOf(moment, helped, byPad ? shared : [...shared, { keys: ["Esc"], does: "Menu" }], settings.look);
}
