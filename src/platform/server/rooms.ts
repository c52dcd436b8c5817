/** The rooms that a server holds, and the way to any other, by their codes. */
import { randomInt, randomUUID } from "node:crypto";
import { newCode, readCode } from "../../net/link.ts";
import type { RoomNeeds } from "../../net/room/api.ts";
import { roomPilot } from "../../net/room/pilot.ts";
import type { RoomPlan } from "../../net/room/plan.ts";
import { asListed, MOST_LISTED, type PublicRoom, type Reachable, type Tenure } from "./directory.ts";
import type { Release } from "./gate.ts";
import { type LiveRoom, openLiveRoom } from "./live_room.ts";
import { Refused, stopping } from "./refused.ts";
import type { Services } from "./services.ts";
import { recordOf } from "./store/rounds.ts";

export interface Rooms {
  /** This and `find` throw `Refused` or `Away`. */
  create(plan: Omit<RoomPlan, "id" | "code">, sender: string): Promise<LiveRoom>;
  find(typedCode: string, sender: string): Promise<Reachable>;
  /** Those held here, oldest first. */
  all(): LiveRoom[];
  publicRooms(): Promise<readonly PublicRoom[]>;
  readonly draining: boolean;
  /** Makes no more rooms, and resolves once it holds none. */
  drain(): Promise<void>;
}

const SEEDS = 2 ** 47;
const END_EVENTS = { over: "roomClosed", left: "roomLeft", lost: "roomLost" };

function needsOf(code: string, tenure: Tenure, { limits, bots, log, seed }: Services, all: Rooms["all"]): RoomNeeds {
  return {
    newSecret: () => randomUUID(),
    newSeed: () => seed ?? randomInt(SEEDS),
    newPilot: (game, seat) => roomPilot(game, seat, bots.newBot()),
    mayAddBot: () => all().reduce((sum, room) => sum + room.botsSeated(), 0) < limits["max-bots"],
    store(round): string {
      const record = recordOf(round, Date.now());
      tenure.keep(record);
      return record.id;
    },
    log: ({ kind, ...details }) => log(kind, { code, ...details }),
    mostMembers: limits["max-members"],
  };
}

export function createRooms(services: Services): Rooms {
  const { gate, directory, log } = services, drained = Promise.withResolvers<void>();
  const entries = new Map<string, { readonly room: LiveRoom; readonly knownTo: Set<string> }>();
  const lookups = new Map<string, Promise<Reachable | undefined>>();
  const all = (): LiveRoom[] => Array.from(entries.values(), ({ room }) => room);
  let draining = false;

  async function hold(code: string, tenure: Tenure, release?: Release): Promise<LiveRoom> {
    const room = await openLiveRoom(tenure, needsOf(code, tenure, services, all), (how, fault) => {
      entries.delete(code);
      release?.();
      if (fault) log("fault", { code, cause: (fault as Error).stack });
      log(END_EVENTS[how], { code });
      if (draining && entries.size === 0) drained.resolve();
    });
    entries.set(code, { room, knownTo: new Set() });
    if (draining) room.drain();
    return room;
  }

  async function open(plan: Omit<RoomPlan, "id" | "code">, release: Release): Promise<LiveRoom> {
    const code = newCode((count) => randomInt(count));
    const tenure = entries.has(code) ? undefined : await directory.claim({ ...plan, id: randomUUID(), code });
    if (!tenure) return open(plan, release);
    const room = await hold(code, tenure, release);
    // Its code may be given to another node at once.
    await new Promise<void>((resolve) => tenure.whenSafe(resolve));
    return room;
  }

  /** A room that is taken over counts against no limit, as to refuse it would end it. */
  async function locate(code: string): Promise<Reachable | undefined> {
    const found = await directory.locate(code, !draining);
    if (!found || "attach" in found) return found;
    const fromMs = performance.now();
    try {
      const room = await hold(code, found);
      log("roomTakenOver", { code, ms: Math.round(performance.now() - fromMs) });
      return room;
    } catch (fault) {
      log("fault", { code, cause: (fault as Error).stack });
      found.end("over");
    }
  }

  /** All of a room's players come back at once, and only one lookup may take it over. */
  function lookUp(code: string): Promise<Reachable | undefined> {
    if (!lookups.has(code)) lookups.set(code, locate(code).finally(() => lookups.delete(code)));
    return lookups.get(code)!;
  }

  directory.share((code) => {
    // Redis may have given this node a room in an answer that never came. It is then here by the player's next dial.
    if (!entries.has(code) && readCode(code)) lookUp(code).catch(() => {});
    return entries.get(code)?.room;
  });
  return {
    async create(plan, sender): Promise<LiveRoom> {
      if (draining) throw stopping();
      const release = gate.rooms.take(sender);
      const room = await open(plan, release).catch((error) => (release(), Promise.reject(error)));
      const { code, choice: { mode, seats }, contest } = room.plan;
      entries.get(code)?.knownTo.add(sender);
      log("roomOpened", { code, mode, seats, leaderboard: contest?.leaderboard, sender });
      return room;
    },
    async find(typedCode, sender): Promise<Reachable> {
      const code = readCode(typedCode) ?? "", entry = entries.get(code);
      // Past the limit a right guess is refused too, but a player who shares the guesser's address still gets back in.
      if (entry?.knownTo.has(sender)) return entry.room;
      const room = await gate.guess(sender, async () => entry?.room ?? (code ? await lookUp(code) : undefined));
      if (!room) throw new Refused("noSuchRoom", "no room has that code");
      entries.get(code)?.knownTo.add(sender);
      return room;
    },
    all,
    publicRooms(): Promise<readonly PublicRoom[]> {
      const newest = all().filter(({ plan }) => plan.isPublic).slice(-MOST_LISTED).reverse();
      return directory.publicRooms(newest.map((room) => asListed(room.summary())));
    },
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
