/** A server's rooms, by their codes. */
import { randomInt, randomUUID } from "node:crypto";
import { newCode, readCode } from "../../net/link.ts";
import type { GameChoice } from "../../net/lobby.ts";
import type { RoomNeeds } from "../../net/room/api.ts";
import { writeGame } from "../../record/write.ts";
import type { BotPool } from "./bot_pool.ts";
import type { Gate } from "./gate.ts";
import type { Limits } from "./limits.ts";
import { type LiveRoom, openLiveRoom } from "./live_room.ts";
import type { Log } from "./log.ts";
import { Refused } from "./refused.ts";
import type { RoundStore } from "./round_store.ts";

export interface Rooms {
  /** Answers with the code. This and `find` throw `Refused`. */
  create(choice: GameChoice, sender: string): string;
  find(typedCode: string, sender: string): LiveRoom;
  /** Oldest first. */
  all(): LiveRoom[];
  readonly draining: boolean;
  /** Makes no more rooms, and resolves once the last is over. */
  drain(): Promise<void>;
}

export interface Services {
  readonly limits: Limits;
  readonly gate: Gate;
  readonly store: RoundStore;
  readonly bots: BotPool;
  readonly log: Log;
  /** Of every round. Without it, each has its own. */
  readonly seed?: number;
}

const SEEDS = 2 ** 47;

function needsOf(code: string, { limits, store, bots, log, seed }: Services, all: Rooms["all"]): RoomNeeds {
  return {
    newSecret: randomUUID,
    newSeed: () => seed ?? randomInt(SEEDS),
    newBot: bots.newBot,
    mayAddBot: () => all().reduce((sum, room) => sum + room.botsSeated(), 0) < limits["max-bots"],
    store({ recording }): string {
      const id = randomUUID();
      store.add({ id, mode: recording.mode.id, file: writeGame(recording) });
      return id;
    },
    log: ({ kind, ...details }) => log(kind, { code, ...details }),
    mostMembers: limits["max-members"],
  };
}

export function createRooms(services: Services): Rooms {
  const { gate, log } = services, drained = Promise.withResolvers<void>();
  const entries = new Map<string, { readonly room: LiveRoom; readonly knownTo: Set<string> }>();
  const all = (): LiveRoom[] => Array.from(entries.values(), ({ room }) => room);
  let draining = false;

  function unusedCode(): string {
    const code = newCode((count) => randomInt(count));
    return entries.has(code) ? unusedCode() : code;
  }

  return {
    create(choice, sender): string {
      if (draining) throw new Refused("serverClosing", "the server is stopping");
      const release = gate.rooms.take(sender), code = unusedCode();
      const room = openLiveRoom(code, choice, needsOf(code, services, all), (fault) => {
        entries.delete(code);
        release();
        if (fault) log("fault", { code, cause: (fault as Error).stack });
        log("roomClosed", { code });
        if (draining && entries.size === 0) drained.resolve();
      });
      entries.set(code, { room, knownTo: new Set([sender]) });
      log("roomOpened", { code, mode: choice.mode, seats: choice.seats, sender });
      return code;
    },
    find(typedCode, sender): LiveRoom {
      const entry = entries.get(readCode(typedCode) ?? "");
      // Past the limit a right guess is refused too, but a player who shares the guesser's address still gets back in.
      if (!entry?.knownTo.has(sender)) gate.checkGuesses(sender);
      if (!entry) {
        gate.countGuess(sender);
        throw new Refused("noSuchRoom", "no room has that code");
      }
      entry.knownTo.add(sender);
      return entry.room;
    },
    all,
    get draining(): boolean {
      return draining;
    },
    drain(): Promise<void> {
      draining = true;
      if (entries.size === 0) drained.resolve();
      for (const room of all()) room.drain();
      return drained.promise;
    },
  };
}
