import assert from "node:assert/strict";
import { assertAllAgree } from "../support/agreement.ts";
import { type Joining, type PretendRoom, pretendRoom, type Visitor } from "../support/pretend_room.ts";

/** Each is let in before the next, so they sit in this order. */
export function joinInTurn(pretend: PretendRoom, joinings: Joining[]): Visitor[] {
  return joinings.map((joining) => {
    const visitor = pretend.join(joining);
    pretend.network.runUntil(() => visitor.client.lobby, 10_000);
    return visitor;
  });
}

/** A room at the first tick of its first round. */
export function playing(options: object, joinings: Joining[], mode = "versus", seed = 1) {
  const choice = { mode, options: mode === "versus" ? { rounds: 1, ...options } : options, seats: joinings.length };
  const pretend = pretendRoom(choice, seed), visitors = joinInTurn(pretend, joinings);
  for (const { client } of visitors) client.ready(true);
  pretend.network.runUntil(() => visitors[0].client.round?.countdownMs === 0, 10_000);
  return { ...pretend, visitors, finish: () => finish(pretend, visitors) };
}

/** Plays the round out, checks that all agree on it, and answers with it. */
function finish(pretend: PretendRoom, visitors: Visitor[]) {
  pretend.network.runUntil(() => pretend.stored.length > 0);
  pretend.network.run(1000);
  for (const { client, rounds } of visitors) assert.ok(rounds.length > 0 || client.line.kind !== "up");
  assertAllAgree(pretend, visitors);
  const [{ recording, match, players }] = pretend.stored;
  return { recording, match, places: players.map(({ place }) => place) };
}

/** Each `[ms, action]` is a tap. */
export function tapping(...taps: [number, string][]): Joining["sourceFor"] {
  return (_, seat) => ({
    wakeMs: (match) => taps.find(([ms]) => ms > match.ms)?.[0] ?? Infinity,
    inputs: (match) =>
      taps.filter(([ms]) => ms === match.ms + 1)
        .flatMap(([ms, action]) => [true, false].map((down) => ({ ms, seat, action: action as "hard", down }))),
  });
}

export function endingOf({ client: { line } }: Visitor) {
  return line.kind === "closed" ? line.refusal.id : line.kind;
}

export function refusalsOf({ refusals }: Visitor) {
  return [...new Set(refusals.map(({ id }) => id))];
}

/** A connection with no client behind it. */
export function bareConnection({ room, network }: PretendRoom) {
  // deno-lint-ignore no-explicit-any
  const heard: any[] = [], closes: string[] = [];
  const wire = { send: (text: string) => heard.push(JSON.parse(text)), close: (why: string) => closes.push(why) };
  const attached = room.attach(wire, network.nowMs);
  const say = (message: unknown) =>
    attached.receive(typeof message === "string" ? message : JSON.stringify(message), network.nowMs);
  return { heard, closes, say };
}

export const HELLO = { kind: "hello", protocol: 1, name: "Ada", handling: {}, plays: true, bot: false };
