/**
 * A node's hold on a room. The room's journal is written to Redis before anything that follows from it is said, so
 * another node can rebuild all that any player has heard. While Redis is away the room plays on, but hands in no result.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { JOURNAL_FORMAT, type JournalledRoom, rebuildRoom } from "../../../net/room/journal.ts";
import type { Tenure } from "../directory.ts";
import type { RoundRecord } from "../store/rounds.ts";
import { createTurns } from "../turns.ts";
import type { Redis } from "./redis.ts";

export interface Holding {
  readonly code: string;
  /** What Redis has as the room's holder. */
  readonly holder: string;
  readonly journal: readonly string[];
  /** The room's time. */
  readonly nowMs: number;
  /** Redis has it, and it may go to the database. */
  handedIn(record: RoundRecord): void;
  /** Nothing more will be written. */
  released(): void;
}

export interface SharedTenure extends Tenure {
  /** Finished rounds that Redis does not have yet. */
  readonly results: readonly RoundRecord[];
  /** Writes everything afresh, and so finds out whether the room is still this node's. */
  rewrite(): void;
}

/** What Redis is known to have. */
interface Written {
  readonly journal: readonly string[];
  readonly lines: number;
  readonly summary: string;
}

/** Some 10 ms of work. A node that rebuilt a long round at one go would seem frozen, and lose every room. */
const LINES_AT_ONCE = 400;
/** Shared, so that however many rooms are being rebuilt, all else gets to run after each slice. */
const inTurn = createTurns();

export function holdInCluster(redis: Redis, holding: Holding): SharedTenure {
  const { code, holder } = holding, zeroMs = performance.now() - holding.nowMs;
  const now = (): number => Math.round(performance.now() - zeroMs);
  const results: RoundRecord[] = [], unsaid: (() => void)[] = [];
  let room: JournalledRoom | undefined, onLost: (() => void) | undefined, written: Written | undefined;
  let serial = 0, ending = "", isWriting = false, isDue = false, isReleased = false, mustRewrite = false;

  async function write(): Promise<"written" | "gap" | "lost"> {
    const journal = room?.journal ?? [], lines = journal.length, summary = JSON.stringify(room?.summary() ?? null);
    const before = mustRewrite ? undefined : written, follows = before?.journal === journal;
    const added = journal.slice(follows ? before.lines : 0).map((line) => `${line}\n`).join("");
    [written, mustRewrite] = [undefined, false];
    const answer = await redis.run<"written" | "gap" | "lost">(
      "writeRoom",
      ...[code, holder, follows ? serial : "", ++serial, added, JOURNAL_FORMAT, now()],
      ...[summary === before?.summary ? "" : summary, room?.plan.isPublic ? "listed" : "", ending],
      ...results.flatMap((record) => [record.id, JSON.stringify(record)]),
    );
    if (answer === "written") written = { journal, lines, summary };
    return answer;
  }

  function release(): void {
    isReleased = true;
    holding.released();
  }

  async function catchUp(): Promise<void> {
    isWriting = true;
    while (isDue && !isReleased) {
      const words = unsaid.length, finished = results.length, isLast = ending !== "";
      isDue = false;
      const answer = redis.isAway() ? "away" : await write().catch(() => "away");
      if (answer === "gap") {
        isDue = true;
        continue;
      }
      // What it has to say waits for the next write, as its room has most likely been taken.
      if (answer === "away" && redis.hasJustWoken()) break;
      if (answer === "lost") {
        unsaid.length = 0;
        release();
        onLost?.();
      }
      if (answer === "written") results.splice(0, finished).forEach(holding.handedIn);
      for (const speak of unsaid.splice(0, words)) speak();
      if (answer === "written" && isLast) release();
    }
    isWriting = false;
    if (isReleased) unsaid.splice(0).forEach((speak) => speak());
  }

  function writeSoon(): void {
    isDue = true;
    if (!isWriting) catchUp();
  }

  return {
    outlivesServer: true,
    now,
    results,
    async open(needs, whenLost): Promise<JournalledRoom> {
      const rebuilding = rebuildRoom(holding.journal, needs);
      while (rebuilding.replay(LINES_AT_ONCE)) await inTurn(() => sleep(0));
      onLost = whenLost;
      return room = rebuilding.resume(now());
    },
    keep: (record) => void results.push(record),
    whenSafe(speak): void {
      if (isReleased) return speak();
      unsaid.push(speak);
      writeSoon();
    },
    end(how): void {
      ending = how;
      writeSoon();
    },
    rewrite(): void {
      mustRewrite = true;
      if (room || ending) writeSoon();
    },
  };
}
