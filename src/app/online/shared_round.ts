/** A room's round as the play screen sees it. The client keeps its clocks, so nothing here can pause it. */
import type { Client, OnlineRound } from "../../net/client/api.ts";
import type { GameEvent } from "../../sim/events.ts";
import { isShowing } from "../../view/show.ts";
import type { Saved } from "../history.ts";
import { entryOf } from "../rounds/entry.ts";
import { feedback } from "../rounds/feedback.ts";
import type { Round } from "../rounds/round.ts";
import type { SeatKeys } from "../rounds/seat_keys.ts";
import { seatsOf } from "../rounds/seats.ts";
import type { Shell } from "../screen.ts";
import { claimRun, countRun } from "./ranked_run.ts";

export interface SharedRound extends Round {
  readonly view: OnlineRound;
  /** With its result, once it has one. */
  saved(): Saved;
  /** Takes what has happened since the last call. */
  follow(events: readonly GameEvent[]): void;
  /** Puts it in the history as it stands, once, if this player has a seat and a piece has locked. */
  store(): void;
}

/** `keys` are those of this player's seat, if they have one. */
export function createSharedRound(shell: Shell, client: Client, view: OnlineRound, keys?: SeatKeys): SharedRound {
  const members = view.members.map((id) => client.lobby?.members.find((member) => member.id === id));
  const isOwnRun = members.length === 1 && view.seat === 0;
  const details = {
    ...isOwnRun && claimRun(shell, view.game),
    onlineSeat: view.seat ?? undefined,
    bots: members.map((member) => member?.strength ?? 0),
    wins: members.map((member) => member?.wins ?? 0),
  };
  const saved = (): Saved => ({ game: view.result?.recording ?? view.game, details });
  const seats = seatsOf(shell.say, saved(), view.match)
    .map((seat, i) => ({ ...seat, person: i === view.seat ? { device: "keys" as const, keys: keys! } : undefined }));
  const listen = feedback(shell, seats);
  let recent: GameEvent[] = [], isStored = view.seat === null;

  function store(): void {
    if (isStored || view.match.players.every(({ pieces }) => pieces === 0)) return;
    const { history } = shell.host, kept = { game: view.result?.recording ?? view.recordingSoFar(), details };
    // One that was left or cut short cannot be continued either.
    history.save({ ...entryOf(history.newId(), shell.settings.player.name, kept, view.match), status: "over" }, kept);
    if (isOwnRun) countRun(shell, details, round.moment());
    isStored = true;
  }

  const round: SharedRound = {
    view,
    saved,
    store,
    seats,
    shortcuts: ["quit"],
    plugins: [],
    moment: () => ({
      game: view.game,
      match: view.match,
      tallies: view.tallies,
      clockMs: Math.max(...view.clocks),
      recent,
    }),
    wins: () => view.result?.wins ?? details.wins,
    isOver: () => view.result !== undefined,
    isWaiting: () => view.countdownMs > 0,
    follow(events): void {
      for (const event of events) listen(event, view.match);
      recent = [...recent, ...events].filter((event) => isShowing(event, view.clocks[event.seat]));
      if (view.result) store();
    },
  };
  return round;
}
