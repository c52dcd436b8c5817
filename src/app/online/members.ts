/** A room's people as the lobby lists them. */
import type { Lobby, Member } from "../../net/lobby.ts";
import type { Say } from "../../text/say.ts";
import type { MemberRow } from "../../view/screens/lobby.ts";

function statusOf({ state }: Lobby, { connected, seat, plays, ready }: Member): string {
  if (!connected) return "away";
  if (seat === null) return plays ? "queueing" : "watching";
  return state === "playing" ? "playing" : ready ? "ready" : "unready";
}

function rowOf(say: Say, lobby: Lobby, member: Member, me?: number): MemberRow {
  const { id, name, host, ping, strength } = member, status = statusOf(lobby, member);
  return {
    name: host ? say("member-host", { name }) : name,
    ping: ping === null || strength !== null ? "" : say("unit-ms", { value: String(ping) }),
    status: say(`member-${status}`),
    look: id === me ? "own" : "other",
    isReady: status === "ready",
  };
}

/** The seats, taken or free, and then those who watch. */
export function memberRows(say: Say, lobby: Lobby, me?: number): MemberRow[] {
  const rowsOf = (seated: boolean): MemberRow[] =>
    lobby.members.filter(({ seat }) => (seat !== null) === seated).map((member) => rowOf(say, lobby, member, me));
  const free: MemberRow = { name: say("member-free"), ping: "", status: "", look: "free", isReady: false };
  return [...rowsOf(true), ...Array(Math.max(0, lobby.seats - rowsOf(true).length)).fill(free), ...rowsOf(false)];
}
