/** A room on a pretend network, and clients to visit it. */
import { createPilot } from "../../src/bots/driving/pilot.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import { readChoice } from "../../src/net/choice.ts";
import type { Client, Dial, OnlineRound, Visit } from "../../src/net/client/api.ts";
import { createClient } from "../../src/net/client/client.ts";
import type { Link } from "../../src/net/link.ts";
import type { Refusal } from "../../src/net/refusal.ts";
import type { FinishedRound, Room, RoomEvent, RoomNeeds } from "../../src/net/room/api.ts";
import { firstLineOf, type JournalledRoom, rebuildRoom } from "../../src/net/room/journal.ts";
import { roomPilot } from "../../src/net/room/pilot.ts";
import type { Contest } from "../../src/net/room/plan.ts";
import { createRoom, emptyRoom } from "../../src/net/room/room.ts";
import type { Wire } from "../../src/net/wire.ts";
import type { GameEvent } from "../../src/sim/events.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import type { InputSource } from "../../src/sim/source.ts";
import { type LineQuality, type PretendLine, type PretendNetwork, pretendNetwork } from "./pretend_wire.ts";

export const NO_KEYS: InputSource = { inputs: () => [], wakeMs: () => Infinity };

export function botOf(strength: number): Visit["sourceFor"] {
  return (game, seat) => createPilot(game, { seat, strength, bot: instantBot() });
}

export interface Joining extends LineQuality, Partial<Omit<Visit, "link" | "dial">> {
  /** The client's clock reads `zeroMs + rate x` the network's. */
  readonly zeroMs?: number;
  readonly rate?: number;
  /** Called after each of the client's advances. */
  watch?(client: Client, events: readonly GameEvent[]): void;
}

export interface Visitor {
  readonly client: Client;
  readonly line: PretendLine;
  /** Each that it has seen to its result. */
  readonly rounds: OnlineRound[];
  readonly refusals: Refusal[];
}

export interface PretendRoom {
  readonly network: PretendNetwork;
  readonly link: Link;
  readonly room: Room;
  /** A round's id is its index. */
  readonly stored: FinishedRound[];
  readonly log: RoomEvent[];
  /** For a client made elsewhere, such as in a whole app. */
  line(quality?: LineQuality): PretendLine;
  join(joining?: Joining): Visitor;
  /** For a `journalled` room: its server dies, and after `downMs` another builds it from the journal. */
  rebuild(downMs: number): void;
}

/** `choice` is as for `POST /api/rooms`. */
export function pretendRoom(
  choice: unknown = {},
  seed = 0,
  given: Partial<RoomNeeds> = {},
  { contest, journalled }: { contest?: Contest; journalled?: boolean } = {},
): PretendRoom {
  const network = pretendNetwork(seed), link = { address: "http://127.0.0.1:7447", code: "CFHJKL23" };
  const stored: FinishedRound[] = [], log: RoomEvent[] = [];
  let secrets = 0, seeds = 0, visitors = 0;
  const needs: RoomNeeds = {
    newSecret: () => `secret ${++secrets}`,
    newSeed: () => seed * 1000 + seeds++,
    newPilot: (game, seat) => roomPilot(game, seat, instantBot()),
    store: (round) => `${stored.push(round) - 1}`,
    log: (event) => void log.push(event),
    ...given,
  };
  const state = emptyRoom({ id: "room", code: link.code, choice: readChoice(choice, 1), contest }, 0);
  let room = journalled ? rebuildRoom([firstLineOf(state)], needs).resume(0) : createRoom(state, needs), isDown = false;
  const wires = new Set<Wire>();
  network.add({ advance: (ms) => room.advance(ms), wakeMs: () => isDown ? Infinity : room.wakeMs() });

  const line = (quality?: LineQuality) =>
    network.line((wire) => {
      if (!isDown) return wires.add(wire), room.attach(wire, network.nowMs);
      wire.close("down");
      return { receive() {}, closed() {} };
    }, quality);

  function rebuild(downMs: number): void {
    for (const wire of wires) wire.close("killed");
    wires.clear();
    isDown = true;
    network.run(downMs);
    const rebuilding = rebuildRoom((room as JournalledRoom).journal, needs);
    rebuilding.replay(50);
    room = rebuilding.resume(network.nowMs);
    isDown = false;
  }

  function join({ pingMs, jitterMs, zeroMs = 0, rate = 1, watch, ...visit }: Joining = {}): Visitor {
    const own = line({ pingMs, jitterMs }), rounds: OnlineRound[] = [], refusals: Refusal[] = [];
    const usual = { name: `Player ${++visitors}`, handling: DEFAULT_HANDLING, plays: true, sourceFor: () => NO_KEYS };
    // Asking every client at every turn would slow the soak, so it is woken by its wire or as it last asked.
    let wakeMs = 0;
    const dial: Dial = (url, listener) => {
      const waking = <Args extends unknown[]>(tell: (...args: Args) => void) => (...args: Args): void => {
        wakeMs = 0;
        tell(...args);
      };
      const { opened, received, closed } = listener;
      return own.dial(url, { opened: waking(opened), received: waking(received), closed: waking(closed) });
    };
    const client = createClient({ ...usual, ...visit, link, dial });
    network.add({
      advance(nowMs): void {
        const ownMs = zeroMs + nowMs * rate, events = client.advance(ownMs);
        if (client.round?.result && !rounds.includes(client.round)) rounds.push(client.round);
        refusals.push(...client.takeRefusals());
        watch?.(client, events);
        wakeMs = nowMs + (client.wakeMs() - ownMs) / rate;
      },
      wakeMs: () => wakeMs,
    });
    return { client, line: own, rounds, refusals };
  }

  return {
    network,
    link,
    get room() {
      return room;
    },
    stored,
    log,
    line,
    join,
    rebuild,
  };
}
