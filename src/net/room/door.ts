/** A room's connections: who is let in, who is back after a drop, and who has been silent for too long. */
import { type Channel, createChannel } from "../channel.ts";
import {
  type ClientCommand,
  encode,
  farewell,
  type FromClient,
  type Of,
  PROTOCOL,
  readFromClient,
} from "../messages.ts";
import type { Refusal } from "../refusal.ts";
import { GRACE_MS, PING_MS, SILENCE_MS } from "../timing.ts";
import type { Wire } from "../wire.ts";
import type { Attached, RoomNeeds } from "./api.ts";

const MOST_MEMBERS = 32;
const BAD_MESSAGE: Refusal = { id: "badMessage" };
/** Longer than a client waits, so that it is the one to hang up. */
const HANG_UP_MS = SILENCE_MS + 2 * PING_MS;

interface Connection {
  readonly wire: Wire;
  heardMs: number;
  guest?: Guest;
}

/** A client, through any number of connections. */
export interface Guest {
  readonly id: number;
  readonly hello: Of<FromClient, "hello">;
  readonly secret: string;
  channel: Channel;
  connection?: Connection;
  dial: number;
  heardMs: number;
  ping: number | null;
  /** Not until it has shown that its secret reached it. One whose welcome is lost will say hello again. */
  admitted: boolean;
}

export interface DoorState {
  readonly connections: Set<Connection>;
  readonly guests: Set<Guest>;
  sweptMs: number;
}

export interface Inside {
  newId(): number;
  /** Why nobody new may come in, if so. */
  shut(): Refusal | undefined;
  admit(guest: Guest): void;
  /** The guest's client has started again, and knows nothing. */
  readmit(guest: Guest): void;
  obey(guest: Guest, command: ClientCommand): void;
  lineChanged(guest: Guest): void;
  left(guest: Guest, refusal: Refusal): void;
}

export interface Door {
  /** A wire that its state already holds is taken up as it was. */
  attach(wire: Wire, nowMs: number): Attached;
  dismiss(guest: Guest, refusal: Refusal): void;
  dismissAll(refusal: Refusal): void;
  advance(nowMs: number): void;
  wakeMs(): number;
}

export function createDoor(state: DoorState, needs: RoomNeeds, inside: Inside): Door {
  const { mostMembers = MOST_MEMBERS } = needs, { connections, guests } = state;
  const full: Refusal = { id: "roomFull", args: { most: mostMembers } };

  function forget(connection: Connection): void {
    connections.delete(connection);
    if (!connection.guest) return;
    connection.guest.connection = undefined;
    connection.guest.channel.disconnect();
  }

  function dropped(connection: Connection): void {
    forget(connection);
    if (connection.guest?.admitted) inside.lineChanged(connection.guest);
  }

  function hangUp(connection: Connection, refusal: Refusal): void {
    forget(connection);
    connection.wire.send(farewell(refusal));
    connection.wire.close(refusal.id);
  }

  function dismiss(guest: Guest, refusal: Refusal): void {
    if (!guests.delete(guest)) return;
    if (guest.connection) hangUp(guest.connection, refusal);
    if (guest.admitted) inside.left(guest, refusal);
  }

  function refuse(connection: Connection, refusal: Refusal): void {
    if (!connection.guest?.admitted) needs.log({ kind: "refused", reason: refusal.id });
    if (connection.guest) dismiss(connection.guest, refusal);
    else hangUp(connection, refusal);
  }

  function welcome(connection: Connection, guest: Guest, now: number): void {
    const { id: member, secret, channel } = guest;
    connection.guest = guest;
    guest.connection = connection;
    guest.heardMs = now;
    connection.wire.send(encode({ kind: "welcome", protocol: PROTOCOL, member, secret, got: channel.got, now }));
    channel.connect(connection.wire);
  }

  function greetAgain(connection: Connection, guest: Guest, nowMs: number): undefined {
    if (guest.connection) hangUp(guest.connection, { id: "replaced" });
    [guest.channel, guest.dial] = [createChannel(), 0];
    welcome(connection, guest, nowMs);
    inside.lineChanged(guest);
    inside.readmit(guest);
  }

  function greet(connection: Connection, hello: Of<FromClient, "hello">, nowMs: number): Refusal | undefined {
    const known = [...guests].find((one) => one.admitted && one.secret === hello.secret);
    if (known) return greetAgain(connection, known, nowMs);
    // One that has hung up before it was admitted must not keep anyone out.
    const idle = guests.size < mostMembers ? undefined : [...guests].find((one) => !one.admitted && !one.connection);
    if (idle) guests.delete(idle);
    const refusal = inside.shut() ?? (guests.size < mostMembers ? undefined : full);
    if (refusal) return refusal;
    const secret = needs.newSecret(), channel = createChannel();
    const guest = { id: inside.newId(), hello, secret, channel, dial: 0, heardMs: nowMs, ping: null, admitted: false };
    guests.add(guest);
    welcome(connection, guest, nowMs);
  }

  function resume(connection: Connection, message: Of<FromClient, "resume">, now: number): Refusal | undefined {
    const { secret, got, dial } = message;
    const guest = [...guests].find((one) => one.secret === secret);
    if (!guest) return { id: "seatLost" };
    if (dial <= guest.dial) return { id: "replaced" };
    if (!guest.channel.confirm(got)) return BAD_MESSAGE;
    guest.dial = dial;
    if (guest.connection) hangUp(guest.connection, { id: "replaced" });
    welcome(connection, guest, now);
    if (guest.admitted) inside.lineChanged(guest);
  }

  function hear(guest: Guest, message: FromClient, now: number): Refusal | undefined {
    const { channel } = guest;
    if (message.kind === "leave") return { id: "left" };
    if (message.kind !== "ping" && message.kind !== "next") return BAD_MESSAGE;
    if (!channel.confirm(message.got) || (message.kind === "next" && !channel.receive(message.n))) return BAD_MESSAGE;
    guest.heardMs = now;
    if (message.kind === "ping") {
      guest.ping = message.ping;
      const pings = [...guests].map(({ id, ping }): [number, number | null] => [id, ping]);
      guest.connection!.wire.send(encode({ kind: "pong", got: channel.got, sent: message.sent, now, pings }));
    }
    if (!guest.admitted) {
      guest.admitted = true;
      inside.admit(guest);
    }
    if (message.kind === "next") inside.obey(guest, message.body);
  }

  function receive(connection: Connection, text: string, nowMs: number): Refusal | undefined {
    const message = readFromClient(text);
    if ("id" in message) return message;
    connection.heardMs = nowMs;
    if (connection.guest) return hear(connection.guest, message, nowMs);
    if (message.kind === "hello") return greet(connection, message, nowMs);
    return message.kind === "resume" ? resume(connection, message, nowMs) : BAD_MESSAGE;
  }

  return {
    attach(wire, nowMs): Attached {
      const connection = connections.values().find((known) => known.wire === wire) ?? { wire, heardMs: nowMs };
      connections.add(connection);
      return {
        receive(text, nowMs): void {
          const refusal = connections.has(connection) ? receive(connection, text, nowMs) : undefined;
          if (refusal) refuse(connection, refusal);
        },
        closed: () => void (connections.has(connection) && dropped(connection)),
      };
    },
    dismiss,
    dismissAll(refusal): void {
      for (const guest of guests) dismiss(guest, refusal);
      for (const connection of connections) hangUp(connection, refusal);
    },
    advance(nowMs): void {
      if (nowMs < state.sweptMs + PING_MS) return;
      state.sweptMs = nowMs;
      for (const connection of connections) {
        if (nowMs < connection.heardMs + HANG_UP_MS) continue;
        dropped(connection);
        connection.wire.close("silent");
      }
      for (const guest of guests) {
        if (nowMs >= guest.heardMs + GRACE_MS) dismiss(guest, { id: "lineLost" });
        else if (nowMs >= guest.channel.unconfirmedSinceMs + 2 * GRACE_MS) dismiss(guest, { id: "readsTooSlowly" });
      }
    },
    wakeMs: () => connections.size + guests.size > 0 ? state.sweptMs + PING_MS : Infinity,
  };
}
