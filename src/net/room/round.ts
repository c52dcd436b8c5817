/** One round in a room: it deals, joins the referee to the members, and keeps the result. Times are the room's. */
import { type Deal, dealtGame } from "../choice.ts";
import type { ClientCommand, News, Of } from "../messages.ts";
import { COUNTDOWN_MS } from "../timing.ts";
import type { RoomNeeds } from "./api.ts";
import { createReferee, type Outcome } from "./referee.ts";
import { type Attendee, type Roster, tell } from "./roster.ts";

export interface RoomRound {
  readonly number: number;
  /** In seat order, with any who have left since. */
  readonly players: readonly Attendee[];
  /** A player who is shown the round again has lost their own board, and gets it back as after a foul. */
  showTo(latecomer: Attendee): void;
  receive(from: Attendee, command: Of<ClientCommand, "keys" | "reclaim">): void;
  /** One who walks out has given up. One whose line is lost has a board with no keys. */
  leave(attendee: Attendee, how: "walkedOut" | "lineLost"): void;
  standing(): Attendee[];
  resignAll(): void;
  advance(): void;
  wakeMs(): number;
  /** Once there is one, the round is over. */
  outcome(): Outcome | undefined;
}

export function startRound(number: number, roster: Roster, needs: RoomNeeds, now: () => number): RoomRound {
  const players = [...roster.seated], start = Math.ceil(now()) + COUNTDOWN_MS, { mode, options } = roster.choice;
  const entries = players.map(({ id, name, handling }) => ({ member: id, name, handling }));
  const { seed = needs.newSeed(), timeLimit } = roster.plan.contest ?? {};
  const deal: Deal = { mode, options, seed, timeLimit, players: entries }, game = dealtGame(deal);
  const dealt: News = { kind: "deal", round: number, start, ...deal };
  const clock = (): number => Math.floor(now()) - start;

  const pilots = players.map(({ strength, speed }, seat) =>
    strength === undefined ? undefined : needs.newPilot(game, { seat, strength, manner: { speed } })
  );
  const referee = createReferee(game, pilots, {
    tell: (seat, news) => tell([players[seat]], news, now()),
    relay: (frame, except = -1) => tell(roster.attendees.filter((one) => one !== players[except]), frame, now()),
    overruled: (seat, reason) => needs.log({ kind: "overruled", round: number, seat, reason }),
  });

  tell(roster.attendees, dealt, now());
  needs.log({ kind: "roundStarted", round: number, mode, seats: players.length });
  return {
    number,
    players,
    showTo(latecomer): void {
      const seat = players.indexOf(latecomer);
      tell([latecomer], dealt, now());
      if (seat >= 0) referee.seizeAll(seat);
      for (const frame of referee.history()) tell([latecomer], frame, now());
    },
    receive(from, command): void {
      const seat = players.indexOf(from);
      if (seat < 0 || command.round !== number) return;
      if (command.kind === "keys") referee.receive(seat, command, clock());
      else referee.reclaim(seat, clock());
    },
    leave(attendee, how): void {
      const seat = players.indexOf(attendee);
      if (seat < 0) return;
      if (how === "lineLost") referee.abandon(seat);
      else referee.resign([seat], clock());
    },
    standing: () => players.filter((_, seat) => referee.stands(seat)),
    resignAll: () => referee.resign([...players.keys()], clock()),
    advance: () => referee.advance(clock()),
    wakeMs: () => start + referee.wakeMs(),
    outcome(): Outcome | undefined {
      const outcome = referee.outcome();
      if (outcome) { for (const pilot of pilots) pilot?.quit(); }
      return outcome;
    },
  };
}
