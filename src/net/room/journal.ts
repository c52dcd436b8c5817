/**
 * A room as a list of lines, from which it can be built again exactly. The first is its whole state at a moment between
 * rounds. Each of the rest is one call since then, with whatever the room was told by its needs during that call.
 */
import { parse, stringify } from "devalue";
import type { Input } from "../../sim/actions.ts";
import { type Channel, createChannel } from "../channel.ts";
import type { Wire } from "../wire.ts";
import type { Attached, Room, RoomNeeds } from "./api.ts";
import type { RoomPilot } from "./pilot.ts";
import { createRoom, type RoomState } from "./room.ts";

/** Raise it with any change to a room's state, or to what a room does with a call. */
export const JOURNAL_FORMAT = 1;
/** Between rounds, a journal of this many lines starts again from the room's state. */
const MOST_IDLE_LINES = 100;
/** More than an hour of eight players. */
const MOST_CHARACTERS = 32 * 1024 * 1024;

interface Entry {
  readonly ms: number;
  readonly call: "attach" | "receive" | "closed" | "advance" | "drain";
  readonly wire?: number;
  readonly text?: string;
  /** What the needs answered, in order. */
  answers?: unknown[];
  /** What the room's bots pressed. */
  keys?: Input[];
}

export interface JournalledRoom extends Room {
  /** It grows, and is replaced by another list when it starts again. Too long a one is empty until its round ends. */
  readonly journal: readonly string[];
}

export interface Rebuilding {
  /** Goes through this many more lines, and answers whether any are left. A long round takes seconds in all. */
  replay(count: number): boolean;
  /** Replays the rest, and goes on with the journal. The room's members find that their lines have dropped. */
  resume(nowMs: number): JournalledRoom;
}

/** A connection, known by a number. One from before the room was rebuilt leads nowhere. */
class NumberedWire implements Wire {
  attached?: Attached;

  constructor(readonly number: number, private open: Map<number, NumberedWire>, private real?: Wire) {
    open.set(number, this);
  }

  send(text: string): void {
    this.real?.send(text);
  }

  close(reason: string): void {
    this.open.delete(this.number);
    this.real?.close(reason);
  }
}

export function firstLineOf(state: RoomState): string {
  return stringify(state, {
    Wire: (value) => value instanceof NumberedWire && [value.number],
    Channel: (value) => typeof value?.confirm === "function" && (value as Channel).state,
  });
}

function stateIn(line: string, wires: Map<number, NumberedWire>): RoomState {
  return parse(line, { Wire: ([number]) => new NumberedWire(number, wires), Channel: createChannel });
}

/** While `entry` is being replayed they answer from it, and otherwise they note their answers in it. */
function journalledNeeds(needs: RoomNeeds, entry: () => Entry, isReplaying: () => boolean): RoomNeeds {
  function noted<Answer>(ask: () => Answer): Answer {
    if (isReplaying()) return entry().answers!.shift() as Answer;
    const answer = ask();
    (entry().answers ??= []).push(answer);
    return answer;
  }

  return {
    mostMembers: needs.mostMembers,
    newSecret: () => noted(needs.newSecret),
    newSeed: () => noted(needs.newSeed),
    mayAddBot: () => noted(() => needs.mayAddBot?.() ?? true),
    store: (round) => noted(() => needs.store(round)),
    log: (event) => isReplaying() || needs.log(event),
    newPilot(game, place): RoomPilot {
      let pilot: RoomPilot | undefined;
      const live = (): RoomPilot => pilot ??= needs.newPilot(game, place);
      const keysAfter = (ms: number): Input[] =>
        entry().keys?.filter((key) => key.seat === place.seat && key.ms > ms) ?? [];
      return {
        wakeMs: (match) => isReplaying() ? keysAfter(match.ms)[0]?.ms ?? Infinity : live().wakeMs(match),
        inputs(match): readonly Input[] {
          if (isReplaying()) return keysAfter(match.ms).filter(({ ms }) => ms === match.ms + 1);
          const keys = live().inputs(match);
          if (keys.length > 0) (entry().keys ??= []).push(...keys);
          return keys;
        },
        quit: () => pilot?.quit(),
      };
    },
  };
}

export function rebuildRoom(lines: readonly string[], needs: RoomNeeds): Rebuilding {
  const wires = new Map<number, NumberedWire>(), state = stateIn(lines[0], wires);
  let journal = [...lines], characters = lines.join("").length, entry: Entry, isReplaying = true;
  let replayed = 1, lastWire = 0;
  const room = createRoom(state, journalledNeeds(needs, () => entry, () => isReplaying));

  function apply(next: Entry, real?: Wire): void {
    const { ms, call, wire: number, text } = entry = next;
    if (call === "advance" || call === "drain") return room[call](ms);
    const wire = call === "attach" ? new NumberedWire(number!, wires, real) : wires.get(number!)!;
    wire.attached ??= room.attach(wire, ms);
    if (call === "receive") wire.attached.receive(text!, ms);
    if (call !== "closed") return;
    wires.delete(number!);
    wire.attached.closed(ms);
  }

  function perform(next: Entry, real?: Wire): void {
    apply(next, real);
    const line = JSON.stringify(next), isTooLong = (characters += line.length) > MOST_CHARACTERS;
    if (!room.isInRound && (isTooLong || journal.length >= MOST_IDLE_LINES)) {
      [journal, characters] = [[firstLineOf(state)], 0];
    } else if (!isTooLong) journal.push(line);
    else if (journal.length > 0) journal = [];
  }

  function replay(count: number): boolean {
    for (; count > 0 && replayed < lines.length; count--) apply(JSON.parse(lines[replayed++]));
    return replayed < lines.length;
  }

  const journalled: JournalledRoom = {
    attach(real, ms): Attached {
      const wire = ++lastWire;
      perform({ ms, call: "attach", wire }, real);
      return {
        receive: (text, ms) => void (wires.has(wire) && perform({ ms, call: "receive", wire, text })),
        closed: (ms) => void (wires.has(wire) && perform({ ms, call: "closed", wire })),
      };
    },
    advance: (ms) => perform({ ms, call: "advance" }),
    drain: (ms) => perform({ ms, call: "drain" }),
    wakeMs: room.wakeMs,
    summary: room.summary,
    plan: room.plan,
    get journal(): readonly string[] {
      return journal;
    },
    get isInRound(): boolean {
      return room.isInRound;
    },
    get bots(): number {
      return room.bots;
    },
    get over(): boolean {
      return room.over;
    },
  };

  return {
    replay,
    resume(ms): JournalledRoom {
      replay(Infinity);
      isReplaying = false;
      for (const wire of wires.keys()) perform({ ms, call: "closed", wire });
      return journalled;
    },
  };
}
