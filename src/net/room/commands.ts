/** What members may ask of the lobby, and what only the host may. */
import { BadInput } from "../../record/bad_input.ts";
import { DEFAULT_HANDLING } from "../../sim/handling.ts";
import { readChoice } from "../choice.ts";
import type { GameChoice, Phrase } from "../lobby.ts";
import type { ClientCommand } from "../messages.ts";
import type { Refusal } from "../refusal.ts";
import { type Attendee, isBot, type Roster } from "./roster.ts";

const PHRASES_KEPT = 6;
const PHRASE_GAP_MS = 1000;

export type LobbyCommand = Exclude<ClientCommand, { kind: "keys" | "reclaim" }>;

export interface Powers {
  mayAddBot(): boolean;
  remove(attendee: Attendee): void;
  endRound(): Refusal | undefined;
}

function say(roster: Roster, from: Attendee, phrase: Phrase, nowMs: number): Refusal | undefined {
  if (nowMs < (from.saidMs ?? -Infinity) + PHRASE_GAP_MS) return { id: "tooManyPhrases" };
  from.saidMs = nowMs;
  const number = (roster.phrases.at(-1)?.number ?? 0) + 1;
  roster.phrases = [...roster.phrases, { number, member: from.id, name: from.name, phrase }].slice(-PHRASES_KEPT);
}

function choose(roster: Roster, { mode, options, seats }: GameChoice): Refusal | undefined {
  if (seats < roster.seated.length) return { id: "seatsTaken", args: { taken: roster.seated.length } };
  try {
    roster.choice = readChoice({ mode, options, seats });
  } catch (error) {
    if (error instanceof BadInput) return { id: "badGame" };
    throw error;
  }
  // People were ready for another game.
  for (const one of roster.attendees) one.ready &&= isBot(one);
}

function addBot(
  roster: Roster,
  { strength, speed }: { strength: number; speed?: number },
  powers: Powers,
): Refusal | undefined {
  if (roster.seated.length >= roster.choice.seats) return { id: "noFreeSeat" };
  if (!powers.mayAddBot()) return { id: "tooManyBots" };
  const id = ++roster.lastId, name = speed ? `Bot ${strength} (${Number(speed.toFixed(2))}/s)` : `Bot ${strength}`;
  roster.attendees.push({ id, name, strength, speed, handling: DEFAULT_HANDLING, plays: true, ready: true, wins: 0 });
}

function remove(roster: Roster, member: number, powers: Powers): Refusal | undefined {
  const attendee = roster.attendees.find(({ id }) => id === member);
  if (!attendee) return { id: "noSuchMember" };
  powers.remove(attendee);
}

export function obey(
  roster: Roster,
  from: Attendee,
  command: LobbyCommand,
  powers: Powers,
  nowMs: number,
): Refusal | undefined {
  const playing = roster.state === "playing";
  if (command.kind === "ready") return void (from.ready = command.ready);
  if (command.kind === "say") return say(roster, from, command.phrase, nowMs);
  if (command.kind === "play") {
    if (roster.plan.contest && !from.player) return { id: "noFreeSeat" };
    return playing && roster.seated.includes(from) ? { id: "matchInPlay" } : void (from.plays = command.plays);
  }
  if (from !== roster.host) return { id: "hostOnly" };
  if (command.kind === "remove") return remove(roster, command.member, powers);
  if (command.kind === "endRound") return powers.endRound();
  if (playing) return { id: "matchInPlay" };
  return command.kind === "choose" ? choose(roster, command) : addBot(roster, command, powers);
}
