/** The directory of one of several nodes. Redis says which holds each room, and has its journal. */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { firstLineOf, JOURNAL_FORMAT } from "../../../net/room/journal.ts";
import { emptyRoom } from "../../../net/room/room.ts";
import { asListed, type Directory, MOST_LISTED, type PublicRoom, type Reachable, type Tenure } from "../directory.ts";
import type { Log } from "../log.ts";
import { Away } from "../refused.ts";
import type { Keeper } from "../store/keeper.ts";
import { createTurns } from "../turns.ts";
import { openOutbox } from "./outbox.ts";
import { addressFacing, answers, listenForPeers, type PeerAddress, relay } from "./peers.ts";
import { queueInRedis } from "./queue.ts";
import { openRedis } from "./redis.ts";
import { holdInCluster, type SharedTenure } from "./tenure.ts";

/** Redis has these three with spaces between, or else "nobody". The token tells one hold from the node's next. */
type Holder = [node: string, url?: string, token?: string];

const CLOSE_MS = 2000;

export async function joinCluster(
  url: string,
  peer: PeerAddress | undefined,
  keeper: Keeper,
  log: Log,
): Promise<Directory> {
  const redis = await openRedis(url, log), outbox = openOutbox(redis, keeper);
  const tenures = new Map<string, SharedTenure>(), inTurn = createTurns();
  let roomHere: (code: string) => Reachable | undefined = () => undefined;
  const door = await listenForPeers(peer ?? await addressFacing(url), (code) => roomHere(code), log);
  const newHolder = (): string => [redis.node, door.url, randomUUID()].join(" ");
  const unsafeRounds = (): number => tenures.values().reduce((sum, { results }) => sum + results.length, 0);
  redis.onReturn(() => tenures.forEach((tenure) => tenure.rewrite()));

  function hold(code: string, holder: string, journal: readonly string[], nowMs: number): Tenure {
    const released = (): void => void tenures.delete(holder);
    tenures.set(holder, holdInCluster(redis, { code, holder, journal, nowMs, handedIn: outbox.deliver, released }));
    return tenures.get(holder)!;
  }

  /** A node that has lost its lease may only be cut off from Redis, and its players are better left to play on. */
  async function isAlive(holder: string): Promise<boolean> {
    const [node, url] = holder.split(" ") as Holder;
    if (!url || node === redis.node) return tenures.has(holder);
    return await redis.run("hasLease", node) === 1 || await answers(url);
  }

  async function takeOver(code: string, was: string): Promise<Reachable | Tenure | undefined> {
    const holder = newHolder();
    // One at a time, so that the rooms that are here already are not kept waiting by a whole node's.
    const [journal, format, nowMs] = await inTurn(() =>
      redis.run<[string?, string?, number?]>("takeRoom", code, was, holder)
    );
    if (journal === undefined) return locate(code, true);
    const tenure = hold(code, holder, journal.split("\n").slice(0, -1), nowMs!);
    if (journal && Number(format) === JOURNAL_FORMAT) return tenure;
    log("cannotTakeOver", { code, cause: journal ? "its node ran another version" : "its journal grew too long" });
    tenure.end("over");
  }

  async function locate(code: string, mayTakeOver: boolean): Promise<Reachable | Tenure | undefined> {
    const [holder, summary] = await redis.run<(string | null)[]>("findRoom", code);
    if (!holder && !redis.isSettled()) throw new Away("cluster", "it has only just come back");
    if (!holder || !summary) return undefined;
    if (await isAlive(holder)) {
      return {
        attach: (wire) => relay((holder.split(" ") as Holder)[1]!, code, wire),
        summary: () => JSON.parse(summary),
      };
    }
    if (!mayTakeOver) throw new Away("cluster", "this node is stopping");
    return takeOver(code, holder);
  }

  return {
    queue: queueInRedis(redis),
    async claim(plan): Promise<Tenure | undefined> {
      const holder = newHolder(), isFree = await redis.run("claimRoom", plan.code, holder) === 1;
      return isFree ? hold(plan.code, holder, [firstLineOf(emptyRoom(plan, 0))], 0) : undefined;
    },
    locate,
    async publicRooms(): Promise<PublicRoom[]> {
      const summaries = await redis.run<string[]>("publicRooms", MOST_LISTED);
      return summaries.map((text) => asListed(JSON.parse(text)));
    },
    async fileOf(id): Promise<string | undefined> {
      const unsent = tenures.values().flatMap(({ results }) => results).find((record) => record.id === id);
      return (unsent ?? await outbox.find(id).catch(() => undefined))?.file;
    },
    share: (roomOf) => roomHere = roomOf,
    isAway: redis.isAway,
    unsafeRounds,
    async close(): Promise<number> {
      const untilMs = performance.now() + CLOSE_MS;
      while (tenures.size > 0 && performance.now() < untilMs) await sleep(10);
      outbox.close();
      door.close();
      // What the keeper cannot write is safe in Redis.
      await keeper.close();
      redis.close();
      return unsafeRounds();
    },
  };
}
