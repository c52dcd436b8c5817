/** A client's line to its room. It dials, and dials again after a drop, and loses no message either way. */
import { LIMITS } from "../../record/game.ts";
import { clipped, oneLine } from "../../record/text.ts";
import { createChannel } from "../channel.ts";
import { socketUrl } from "../link.ts";
import {
  type ClientCommand,
  encode,
  type FromClient,
  type FromRoom,
  type News,
  PROTOCOL,
  readFromRoom,
} from "../messages.ts";
import type { Refusal } from "../refusal.ts";
import { GRACE_MS, PING_MS, SILENCE_MS } from "../timing.ts";
import type { Wire } from "../wire.ts";
import type { LineState, Visit } from "./api.ts";
import { createRoomClock, type RoomClock } from "./room_clock.ts";

const REDIAL_MS = 1000;
/** Before it has ever got through. Looking a name up can be slow, so each of these is given longer. */
const FIRST_DIALS = 3, FIRST_DIAL_MS = 5000;

export type Heard = News | { readonly kind: "pings"; readonly pings: ReadonlyMap<number, number | null> };

export interface Line {
  readonly state: LineState;
  readonly member?: number;
  readonly secret?: string;
  readonly clock: RoomClock;
  /** It goes now, or once the line is back. */
  send(command: ClientCommand): void;
  /** Answers with what has come since the last call. */
  advance(nowMs: number): Heard[];
  wakeMs(): number;
  close(refusal: Refusal): void;
}

/** One connection, and what its wire has said that is yet to be acted on. */
interface Call {
  readonly wire: Wire;
  readonly inbox: ({ readonly text: string } | "opened" | "closed")[];
  /** When it is given up, unless something is heard. */
  hangUpMs: number;
}

export function createLine({ link, name: typed, handling, plays, bot = false, secret, dial }: Visit): Line {
  const name = clipped(oneLine(typed).trim(), LIMITS.name) || "?";
  const channel = createChannel(), clock = createRoomClock();
  let state: LineState = { kind: "connecting" }, call: Call | undefined;
  let seat: { readonly member: number; readonly secret: string } | undefined;
  let nowMs = 0, dials = 0, dialMs = -Infinity, heardMs = 0, askedMs = 0;

  const write = (message: FromClient): void => call?.wire.send(encode(message));
  const patienceMs = (): number => seat ? SILENCE_MS : FIRST_DIAL_MS;

  function hangUp(reason: string): void {
    call?.wire.close(reason);
    call = undefined;
    channel.disconnect();
  }

  function close(refusal: Refusal): void {
    if (state.kind === "closed") return;
    if (state.kind === "up") write({ kind: "leave" });
    hangUp(refusal.id);
    state = { kind: "closed", refusal };
  }

  function drop(): void {
    hangUp("dropped");
    if (seat) state = { kind: "down", untilMs: heardMs + GRACE_MS };
    else if (dials >= FIRST_DIALS) close({ id: "unreachable" });
  }

  function redial(): void {
    const inbox: Call["inbox"] = [];
    const wire = dial(socketUrl(link), {
      opened: () => void inbox.push("opened"),
      received: (text) => void inbox.push({ text }),
      closed: () => void inbox.push("closed"),
    });
    [call, dialMs] = [{ wire, inbox, hangUpMs: nowMs + patienceMs() }, nowMs + REDIAL_MS];
    dials++;
  }

  function ask(message: FromClient): void {
    askedMs = nowMs;
    write(message);
  }

  function greet(): void {
    if (seat) ask({ kind: "resume", protocol: PROTOCOL, secret: seat.secret, got: channel.got, dial: dials });
    else ask({ kind: "hello", protocol: PROTOCOL, name, handling, plays, bot, secret });
  }

  const ping = (): void => ask({ kind: "ping", got: channel.got, sent: nowMs, ping: clock.ping });

  function hear(message: FromRoom, heard: Heard[]): Refusal | undefined {
    if (message.kind === "farewell") return message.refusal;
    const inTurn = (message.kind === "welcome") !== (state.kind === "up");
    if (!inTurn || !channel.confirm(message.got)) return { id: "badMessage" };
    heardMs = nowMs;
    if (message.kind === "next") {
      return channel.receive(message.n) ? void heard.push(message.body) : { id: "badMessage" };
    }
    clock.sample(message.kind === "pong" ? message.sent : askedMs, message.now, nowMs);
    if (state.kind !== "up" || state.ping !== clock.ping) state = { kind: "up", ping: clock.ping };
    if (message.kind === "pong") return void heard.push({ kind: "pings", pings: new Map(message.pings) });
    seat = message;
    ping();
    channel.connect(call!.wire);
  }

  function readInbox(reading: Call, heard: Heard[]): void {
    for (const item of reading.inbox.splice(0)) {
      if (call !== reading) return;
      if (item === "opened") greet();
      else if (item === "closed") drop();
      else {
        const message = readFromRoom(item.text), refusal = "id" in message ? message : hear(message, heard);
        if (refusal) close(refusal);
      }
      reading.hangUpMs = nowMs + patienceMs();
    }
  }

  function wakeMs(): number {
    if (state.kind === "closed") return Infinity;
    if (call?.inbox.length) return nowMs;
    const nextMs = state.kind === "up" ? askedMs + PING_MS : state.kind === "down" ? state.untilMs : Infinity;
    return Math.min(nextMs, call?.hangUpMs ?? Math.max(nowMs, dialMs));
  }

  return {
    get state(): LineState {
      return state;
    },
    get member(): number | undefined {
      return seat?.member;
    },
    get secret(): string | undefined {
      return seat?.secret;
    },
    clock,
    send: (command) => channel.send(JSON.stringify(command), nowMs),
    advance(ms): Heard[] {
      const heard: Heard[] = [];
      // If this program was held up, what came meanwhile may be yet to reach the inbox.
      if (call && ms > wakeMs() + PING_MS) call.hangUpMs = Math.max(call.hangUpMs, ms + PING_MS);
      nowMs = ms;
      if (call) readInbox(call, heard);
      if (call && nowMs >= call.hangUpMs) drop();
      if (state.kind === "down" && nowMs >= state.untilMs) close({ id: "lineLost" });
      if (state.kind !== "closed" && !call && nowMs >= dialMs) redial();
      if (state.kind === "up" && nowMs >= askedMs + PING_MS) ping();
      return heard;
    },
    wakeMs,
    close,
  };
}
