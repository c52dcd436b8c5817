/** One game on the screen: its session, seats and keys. The play, pause and result screens all sit at it. */
import { type Game, newGame } from "../../record/game.ts";
import type { Seat, Show } from "../../view/show.ts";
import { controlOf, type KeyMap, keyMap, schemesFor } from "../controls/bindings.ts";
import { commandHelp, seatHelp } from "../controls/help.ts";
import type { ScreenEvent, Shell } from "../screen.ts";
import { mustBeHeld } from "./held_commands.ts";
import { type Session, startSession } from "./session.ts";
import { defaultSeats, roundsToWin, showOf } from "./showing.ts";

/** A game to play, and what surrounds it. */
export interface Fixture {
  readonly game: Game;
  /** Rounds that each seat has won before this one. */
  readonly wins?: readonly number[];
}

export interface Table {
  readonly fixture: Fixture;
  readonly session: Session;
  readonly seats: readonly Seat[];
}

export function setTable(shell: Shell, fixture: Fixture): Table {
  const session = startSession(fixture.game, shell.nowMs);
  return { fixture, session, seats: defaultSeats(session) };
}

export function keysAt(shell: Shell, { session }: Table): KeyMap {
  return keyMap(shell.host, shell.settings.keys, schemesFor(session.game.rules));
}

export function isPauseKey(shell: Shell, table: Table, event: ScreenEvent): boolean {
  return event.kind === "press" &&
    (event.code === "Escape" || controlOf(keysAt(shell, table).general, event.code) === "pause");
}

/** Counting this round, once it is over. */
export function winsAt({ fixture, session: { match } }: Table): number[] {
  return match.players.map((_, seat) => (fixture.wins?.[seat] ?? 0) + (match.winner === seat ? 1 : 0));
}

export function hasNextRound(table: Table): boolean {
  return table.seats.length > 1 && Math.max(...winsAt(table)) < roundsToWin(table.session.game);
}

/** A new game of the chosen mode, with the player's handling. */
export function freshGame(shell: Shell, { mode, options }: Pick<Game, "mode" | "options">, round = 0): Game {
  const { handling } = shell.settings;
  const seed = (shell.nextSeed() + round) % (Number.MAX_SAFE_INTEGER + 1);
  return newGame(mode, options, seed, mode.rules(options).startLevels.map(() => ({ handling })));
}

/** The same again from nothing, or with `wins` the next round. */
export function replayed(shell: Shell, { fixture }: Table, wins?: readonly number[]): Fixture {
  return { ...fixture, game: freshGame(shell, fixture.game, wins?.reduce((sum, won) => sum + won)), wins };
}

export function showAt(shell: Shell, table: Table): Show {
  const { session } = table, keys = keysAt(shell, table), wins = winsAt(table);
  const seats = table.seats.map((seat, i) => ({
    ...seat,
    roundsWon: wins[i],
    help: seatHelp(shell.host, session.game.rules, keys.seats[i], false),
  }));
  const shared = (["pause", "restart", "quit"] as const).flatMap((command) => {
    const held = command !== "pause" && mustBeHeld(keys, command);
    return commandHelp(shell.host, keys.general, [command]).map((help) =>
      held ? { ...help, does: `${help.does} (hold)` } : help
    );
  });
  return showOf(session, seats, [...shared, { keys: ["Esc"], does: "Menu" }], shell.settings.look);
}
