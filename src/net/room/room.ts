/** A room: its door, its roster and its matches, put together. */
import type { ClientCommand } from "../messages.ts";
import type { Refusal } from "../refusal.ts";
import { EMPTY_CONTEST_MS, EMPTY_ROOM_MS } from "../timing.ts";
import type { Attached, Room, RoomNeeds, RoomSummary } from "./api.ts";
import { obey, type Powers } from "./commands.ts";
import { createDoor, type DoorState, type Guest } from "./door.ts";
import type { RoomPlan } from "./plan.ts";
import { type Attendee, createRoster, isConnected, lobbyOf, rearrange, type Roster, tell } from "./roster.ts";
import { createSeries, type SeriesState } from "./series.ts";

/** All of a room but the round in play. */
export interface RoomState {
  readonly roster: Roster;
  readonly door: DoorState;
  readonly series: SeriesState;
  emptySinceMs: number;
}

export function emptyRoom(plan: RoomPlan, nowMs: number): RoomState {
  return {
    roster: createRoster(plan),
    door: { connections: new Set(), guests: new Set(), sweptMs: nowMs },
    series: { games: [], rounds: 0, draws: 0, aborted: false, breakEndsMs: -Infinity },
    emptySinceMs: nowMs,
  };
}

export function createRoom(state: RoomState, needs: RoomNeeds): Room {
  const { roster } = state, { code, contest } = roster.plan;
  const series = createSeries(state.series, roster, needs, () => nowMs);
  const attendeeOf = (guest: Guest): Attendee => roster.attendees.find((one) => one.guest === guest)!;
  const closesMs = (): number => state.emptySinceMs + (contest ? EMPTY_CONTEST_MS : EMPTY_ROOM_MS);
  let nowMs = 0, over = false;

  function admit(guest: Guest): void {
    const { id, hello: { handling, plays, secret } } = guest;
    const { name = guest.hello.name, player } = contest?.entrants.find(({ ticket }) => ticket === secret) ?? {};
    // One ticket must not fill both seats.
    const earlier = player && roster.attendees.find((one) => one.player === player);
    if (earlier) door.dismiss(earlier.guest!, { id: "replaced" });
    const attendee = { id, name, player, guest, handling, plays: contest ? !!player : plays, ready: false, wins: 0 };
    roster.attendees.push(attendee);
    state.emptySinceMs = Infinity;
    rearrange(roster);
    needs.log({ kind: "joined", member: id, name });
    series.round?.showTo(attendee);
  }

  function depart(attendee: Attendee, { id: reason }: Refusal): void {
    roster.attendees = roster.attendees.filter((one) => one !== attendee);
    rearrange(roster);
    needs.log({ kind: "left", member: attendee.id, name: attendee.name, reason });
    series.round?.leave(attendee, reason === "lineLost" ? "lineLost" : "walkedOut");
    if (roster.attendees.some((one) => one.guest)) return;
    state.emptySinceMs = nowMs;
    series.abort();
  }

  const powers: Powers = {
    mayAddBot: () => needs.mayAddBot?.() ?? true,
    remove(attendee): void {
      if (attendee.guest) door.dismiss(attendee.guest, { id: "removed" });
      else depart(attendee, { id: "removed" });
    },
    endRound(): Refusal | undefined {
      const staying = (series.round?.standing() ?? roster.seated).filter((one) => roster.attendees.includes(one));
      if (staying.some((one) => one.guest)) return { id: "peopleStillPlaying" };
      series.abort();
    },
  };

  function heed(guest: Guest, command: ClientCommand): void {
    const from = attendeeOf(guest);
    if (command.kind === "keys" || command.kind === "reclaim") return series.round?.receive(from, command);
    const refusal = obey(roster, from, command, powers, nowMs);
    if (refusal) tell([from], { kind: "refused", refusal }, nowMs);
    else rearrange(roster);
  }

  const door = createDoor(state.door, needs, {
    newId: () => ++roster.lastId,
    shut: () => roster.closing ? { id: "serverClosing" } : over ? { id: "noSuchRoom" } : undefined,
    admit,
    readmit: (guest) => series.round?.showTo(attendeeOf(guest)),
    obey: heed,
    lineChanged({ id, hello: { name }, connection }): void {
      roster.changed = true;
      needs.log({ kind: connection ? "resumed" : "dropped", member: id, name });
    },
    left: (guest, refusal) => depart(attendeeOf(guest), refusal),
  });

  /** Every way into the room goes through this. */
  function at(ms: number, act: () => void): void {
    nowMs = ms;
    act();
    series.settle();
    if (roster.changed) tell(roster.attendees, { kind: "lobby", lobby: lobbyOf(roster) }, nowMs);
    roster.changed = false;
    if (series.round || !(roster.closing || nowMs >= closesMs())) return;
    over = true;
    door.dismissAll({ id: roster.closing ? "serverClosing" : "noSuchRoom" });
  }

  return {
    plan: roster.plan,
    attach(wire, ms): Attached {
      const attached = door.attach(wire, ms);
      return {
        receive: (text, ms) => at(ms, () => attached.receive(text, ms)),
        closed: (ms) => at(ms, () => attached.closed(ms)),
      };
    },
    advance: (ms) => at(ms, () => door.advance(ms)),
    wakeMs: () => over ? Infinity : Math.min(door.wakeMs(), series.wakeMs(), closesMs()),
    summary(): RoomSummary {
      const players = roster.seated.map((one) => ({ name: one.name, connected: isConnected(one) }));
      return { code, ...roster.choice, state: roster.state, players, games: state.series.games };
    },
    drain: (ms) => at(ms, () => roster.closing = roster.changed = true),
    get isInRound(): boolean {
      return series.round !== undefined;
    },
    get bots(): number {
      return roster.seated.filter((one) => !one.guest).length;
    },
    get over(): boolean {
      return over;
    },
  };
}
