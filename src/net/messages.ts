/** Everything that crosses the wire, as JSON, and the check of it at each end. docs/protocol.md tells the story. */
import * as v from "valibot";
import { SPEED_RANGE, STRONGEST } from "../bots/strengths.ts";
import { LIMITS } from "../record/game.ts";
import { NAME } from "../record/read_online.ts";
import { HANDLING } from "../record/read_player.ts";
import type { Schema } from "../record/schema.ts";
import { MOST_SEATS } from "../sim/rules.ts";
import { PHRASES } from "./lobby.ts";
import { ENDINGS, FOULS, NOTICES, type Refusal } from "./refusal.ts";
import { LONGEST_PING_MS } from "./timing.ts";

export const PROTOCOL = 1;

/** In one message. A sender stops at a quarter of this, so that it can always finish the tick that it is in. */
export const MOST_KEYS = 1024;

function upTo(max: number, min = 0): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function list<T>(item: Schema<T>, most = Infinity, fewest = 0): Schema<readonly T[]> {
  return v.pipe(v.array(item), v.maxLength(most), v.minLength(fewest));
}

function message<const Kind extends string, const Entries extends v.ObjectEntries>(
  kind: Kind,
  entries: Entries,
): v.StrictObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Entries, undefined> {
  return v.strictObject({ kind: v.literal(kind), ...entries });
}

const COUNT = upTo(Number.MAX_SAFE_INTEGER);
const TICK = upTo(LIMITS.untilMs);
const TIME = v.pipe(v.number(), v.finite());
const SEAT = upTo(MOST_SEATS - 1);
const ROWS = upTo(LIMITS.arrivalRows, 1);
const WORD = v.pipe(v.string(), v.maxLength(100));
const PING = v.nullable(upTo(LONGEST_PING_MS));
const STRENGTH = upTo(STRONGEST, 1);
const OPTIONS = v.record(WORD, v.union([v.number(), v.boolean(), WORD]));
const CHOICE = { mode: WORD, options: OPTIONS, seats: upTo(MOST_SEATS) };
/** As in a game file. */
const KEYS = list(v.strictTuple([TICK, WORD]), MOST_KEYS);
const REFUSAL = v.object({
  id: v.picklist([...ENDINGS, ...FOULS, ...NOTICES]),
  args: v.optional(v.record(WORD, TIME)),
});

const SPEED = v.pipe(v.number(), v.minValue(SPEED_RANGE.min), v.maxValue(SPEED_RANGE.max));

const COMMAND = v.variant("kind", [
  /** One's own board, on from the last such message. `takes` are the ticks at which the next offers arrived. */
  message("keys", { round: COUNT, until: TICK, keys: KEYS, takes: list(TICK, MOST_KEYS) }),
  /** Answers `seized`. */
  message("reclaim", { round: COUNT }),
  message("ready", { ready: v.boolean() }),
  message("play", { plays: v.boolean() }),
  message("say", { phrase: v.picklist(PHRASES) }),
  message("choose", CHOICE),
  message("addBot", { strength: STRENGTH, speed: v.optional(SPEED) }),
  message("remove", { member: COUNT }),
  message("endRound", {}),
]);

const MEMBER = v.strictObject({
  id: COUNT,
  name: NAME,
  seat: v.nullable(SEAT),
  plays: v.boolean(),
  ready: v.boolean(),
  connected: v.boolean(),
  host: v.boolean(),
  bot: v.boolean(),
  strength: v.nullable(STRENGTH),
  ping: PING,
  wins: COUNT,
});

const NEWS = v.variant("kind", [
  message("lobby", {
    lobby: v.strictObject({
      ...CHOICE,
      state: v.picklist(["waiting", "playing"]),
      members: list(MEMBER),
      phrases: list(v.strictObject({ number: COUNT, member: COUNT, name: NAME, phrase: v.picklist(PHRASES) })),
      closing: v.boolean(),
    }),
  }),
  /** All that follows, up to `result`, is about this round. `start` is the room's time at tick 0. */
  message("deal", {
    round: COUNT,
    start: TIME,
    mode: WORD,
    options: OPTIONS,
    seed: COUNT,
    timeLimit: v.optional(upTo(LIMITS.untilMs, 1)),
    players: list(v.strictObject({ member: COUNT, name: NAME, handling: HANDLING }), MOST_SEATS, 1),
  }),
  /** A board, on from its last frame. `garbage` is `[ms, from, rows]`. */
  message("frame", { seat: SEAT, until: TICK, keys: KEYS, garbage: v.array(v.strictTuple([TICK, SEAT, ROWS])) }),
  /** Garbage to take after the tick `sent`. The referee had by then seen `seen` of this board's attacks. */
  message("offer", { from: SEAT, rows: ROWS, sent: TICK, seen: COUNT }),
  /** The referee runs this client's board on from `ms`, and sends it as frames until it is `released`. */
  message("seized", { ms: TICK, foul: v.nullable(v.picklist(FOULS)) }),
  message("released", {}),
  message("result", {
    ms: TICK,
    hash: WORD,
    places: list(upTo(MOST_SEATS, 1), MOST_SEATS),
    wins: list(COUNT, MOST_SEATS),
    game: v.nullable(WORD),
    matchOver: v.boolean(),
  }),
  message("refused", { refusal: REFUSAL }),
]);

// `n` numbers a message, and `got` is the last number that its sender has had from the other end.
const FROM_CLIENT = v.variant("kind", [
  message("next", { n: COUNT, got: COUNT, body: COMMAND }),
  message("ping", { got: COUNT, sent: TIME, ping: PING }),
  /**
   * With the `secret` of a member who is still there, it takes that member's place, and is told everything afresh.
   * With a reservation's ticket, it takes that seat.
   */
  message("hello", {
    protocol: COUNT,
    name: NAME,
    handling: HANDLING,
    plays: v.boolean(),
    bot: v.boolean(),
    secret: v.optional(WORD),
  }),
  /** `dial` counts up, so that a slow attempt cannot push out a later one. */
  message("resume", { protocol: COUNT, secret: WORD, got: COUNT, dial: COUNT }),
  message("leave", {}),
]);

const FROM_ROOM = v.variant("kind", [
  message("next", { n: COUNT, got: COUNT, body: NEWS }),
  message("pong", { got: COUNT, sent: TIME, now: TIME, pings: v.array(v.strictTuple([COUNT, PING])) }),
  message("welcome", { protocol: COUNT, member: COUNT, secret: WORD, got: COUNT, now: TIME }),
  message("farewell", { refusal: REFUSAL }),
]);

export type ClientCommand = v.InferOutput<typeof COMMAND>;
export type News = v.InferOutput<typeof NEWS>;
export type FromClient = v.InferOutput<typeof FROM_CLIENT>;
export type FromRoom = v.InferOutput<typeof FROM_ROOM>;
export type Of<Message, Kind> = Extract<Message, { kind: Kind }>;

function mismatch(client: number, server: number): Refusal {
  return { id: client < server ? "updateClient" : "updateServer", args: { client, server } };
}

function read<T>(schema: Schema<T>, text: string, otherVersion: (protocol: number) => Refusal): T | Refusal {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { id: "badMessage" };
  }
  // Every version names itself so in its first message, whatever else that holds.
  const { protocol = PROTOCOL } = Object(json);
  if (protocol !== PROTOCOL && v.is(COUNT, protocol)) return otherVersion(protocol);
  const { success, output } = v.safeParse(schema, json, { abortEarly: true });
  return success ? output : { id: "badMessage" };
}

export function readFromClient(text: string): FromClient | Refusal {
  return read(FROM_CLIENT, text, (theirs) => mismatch(theirs, PROTOCOL));
}

export function readFromRoom(text: string): FromRoom | Refusal {
  return read(FROM_ROOM, text, (theirs) => mismatch(PROTOCOL, theirs));
}

export function encode(message: FromClient | FromRoom): string {
  return JSON.stringify(message);
}

/** The last text on a connection. A client that reads it does not dial again. */
export function farewell(refusal: Refusal): string {
  return encode({ kind: "farewell", refusal });
}
