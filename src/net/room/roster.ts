/** Who is in a room, who has a seat, and who is host. */
import type { Handling } from "../../sim/handling.ts";
import type { GameChoice, Lobby, Member, Said } from "../lobby.ts";
import type { News } from "../messages.ts";
import type { Guest } from "./door.ts";
import type { RoomPlan } from "./plan.ts";

export interface Attendee {
  readonly id: number;
  readonly name: string;
  /** Of a contest's entrant. */
  readonly player?: string;
  /** It has one or the other: a client, or the strength of a bot that the room runs. */
  readonly guest?: Guest;
  readonly strength?: number;
  /** That bot's pieces a second, if they are set. */
  readonly speed?: number;
  handling: Handling;
  plays: boolean;
  ready: boolean;
  wins: number;
  saidMs?: number;
}

export interface Roster {
  readonly plan: RoomPlan;
  choice: GameChoice;
  state: Lobby["state"];
  closing: boolean;
  /** In the order in which they came. */
  attendees: Attendee[];
  seated: Attendee[];
  host?: Attendee;
  phrases: Said[];
  lastId: number;
  /** Whether the members have yet to be told of a change. */
  changed: boolean;
}

export function createRoster(plan: RoomPlan): Roster {
  return {
    plan,
    choice: plan.choice,
    state: "waiting",
    closing: false,
    attendees: [],
    seated: [],
    phrases: [],
    lastId: 0,
    changed: false,
  };
}

export function isBot({ guest }: Attendee): boolean {
  return guest?.hello.bot ?? true;
}

export function isConnected({ guest }: Attendee): boolean {
  return !guest || guest.connection !== undefined;
}

/** Hands out free seats, first come first served, and finds a host if there is none. Call it after any change. */
export function rearrange(roster: Roster): void {
  const { attendees, choice, host } = roster;
  roster.seated = roster.seated.filter((one) => one.plays && attendees.includes(one));
  if (roster.state === "waiting") {
    const waiting = attendees.filter((one) => one.plays && !roster.seated.includes(one));
    roster.seated.push(...waiting.slice(0, choice.seats - roster.seated.length));
  }
  if (!roster.plan.contest && (!host || !attendees.includes(host))) {
    const people = attendees.filter((one) => one.plays && !isBot(one));
    roster.host = people.find(isConnected) ?? people[0];
  }
  roster.changed = true;
}

export function mayStart({ seated, choice, host }: Roster): boolean {
  // The room's bots are always ready, so by themselves they wait for the host's word.
  const wanted = seated.some((one) => one.guest) || host?.ready === true;
  return wanted && seated.length === choice.seats && seated.every((one) => one.ready && isConnected(one));
}

export function lobbyOf({ choice, state, closing, attendees, seated, host, phrases }: Roster): Lobby {
  const members = [...new Set([...seated, ...attendees])].map((one, i): Member => ({
    id: one.id,
    name: one.name,
    seat: i < seated.length ? i : null,
    plays: one.plays,
    ready: one.ready,
    connected: isConnected(one),
    host: one === host,
    bot: isBot(one),
    strength: one.strength ?? null,
    ping: one.guest?.ping ?? null,
    wins: one.wins,
  }));
  return { ...choice, state, members, phrases, closing };
}

export function tell(attendees: readonly Attendee[], news: News, nowMs: number): void {
  const body = JSON.stringify(news);
  for (const { guest } of attendees) guest?.channel.send(body, nowMs);
}
