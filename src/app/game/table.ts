/** One game on the screen: its session, seats and keys. The play, pause and result screens all sit at it. */
import { createPilot, type Pilot } from "../../bots/pilot.ts";
import type { Game } from "../../record/game.ts";
import { type Judge, judgePuzzle } from "../../record/puzzle.ts";
import type { Seat, Show } from "../../view/show.ts";
import { type Command, controlOf, type KeyMap } from "../controls/bindings.ts";
import type { Fixture, ScreenEvent, Shell } from "../screen.ts";
import { createPractice, type Practice } from "./practice.ts";
import { type Session, startSession } from "./session.ts";
import { defaultSeats, fixtureShow, keysFor } from "./showing.ts";

export interface Table {
  readonly fixture: Fixture;
  /** Its name in the history. */
  readonly id: string;
  readonly session: Session;
  readonly seats: readonly Seat[];
  readonly practice?: Practice;
  readonly judge?: Judge;
}

/** `bots` has each seat's strength, or 0 for a person. */
export function pilotsFor({ host }: Shell, game: Game, bots: readonly number[] = []): Pilot[] {
  return bots.flatMap((strength, seat) => strength ? [createPilot(game, seat, strength, host.think)] : []);
}

export function setTable(shell: Shell, fixture: Fixture): Table {
  const { game, details } = fixture;
  const judge = game.puzzle && judgePuzzle(game.puzzle);
  const session = startSession(game, shell.nowMs, pilotsFor(shell, game, details.bots), judge?.see);
  return {
    fixture,
    id: shell.host.history.newId(),
    session,
    seats: defaultSeats(session, details.bots),
    practice: details.practice ? createPractice() : undefined,
    judge,
  };
}

export function keysAt({ host, settings }: Shell, { fixture }: Table): KeyMap {
  return keysFor(host, settings, fixture);
}

export function commandAt(shell: Shell, table: Table, event: ScreenEvent): Command | undefined {
  if (event.kind !== "press") return undefined;
  return event.code === "Escape" ? "pause" : controlOf(keysAt(shell, table).general, event.code) as Command;
}

export function showAt(shell: Shell, { fixture, session, seats, practice, judge }: Table): Show {
  const { match } = session, hint = match.players[0].piece ? practice?.thought?.plan?.piece : undefined;
  // Once a puzzle is over, the piece that the rules have gone on to deal is no part of it.
  const shown = judge && session.stopped ? { ...match, players: [{ ...match.players[0], piece: null }] } : match;
  return fixtureShow(
    shell.host,
    shell,
    fixture,
    { ...session, match: shown },
    seats.map((seat) => ({ ...seat, hint })),
  );
}
