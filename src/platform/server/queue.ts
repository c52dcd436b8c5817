/** The players who wait for a quick match, in one line for each leaderboard. */
import type { Reservation } from "../../net/leaderboard.ts";

export interface Seeker {
  readonly player: string;
  readonly name: string;
  readonly rating: number;
}

export interface Waiting extends Seeker {
  readonly waitedMs: number;
}

export interface Queue {
  /** Answers with the seat that has been found for them. Or it keeps them in line, and answers with those near them. */
  ask(line: string, seeker: Seeker): Promise<Reservation | Waiting[]>;
  /** Takes them all out of line and keeps each one's seat for them, unless any has left it. Answers whether it did. */
  seat(line: string, seats: ReadonlyMap<string, Reservation>): Promise<boolean>;
  leave(line: string, player: string): Promise<void>;
}

/** A player who has not asked for this long has gone. */
export const ASKING_MS = 3000;

export function queueInMemory(now: () => number = () => performance.now()): Queue {
  const entries = new Map<string, Seeker & { line: string; sinceMs: number; askedMs: number; seat?: Reservation }>();

  function entryOf(line: string, player: string): ReturnType<typeof entries.get> {
    for (const [key, { askedMs }] of entries) if (now() - askedMs > ASKING_MS) entries.delete(key);
    return entries.get(`${line} ${player}`);
  }

  return {
    ask(line, seeker): Promise<Reservation | Waiting[]> {
      const key = `${line} ${seeker.player}`, { sinceMs = now(), seat } = entryOf(line, seeker.player) ?? {};
      if (seat) return entries.delete(key), Promise.resolve(seat);
      entries.set(key, { ...seeker, line, sinceMs, askedMs: now() });
      const inLine = [...entries.values()].filter((one) => one.line === line && !one.seat);
      return Promise.resolve(inLine.map((one) => ({ ...one, waitedMs: now() - one.sinceMs })));
    },
    seat(line, seats): Promise<boolean> {
      const found = [...seats.keys()].map((player) => entryOf(line, player));
      if (!found.every((one) => one && !one.seat)) return Promise.resolve(false);
      for (const one of found) Object.assign(one!, { seat: seats.get(one!.player), askedMs: now() });
      return Promise.resolve(true);
    },
    leave: (line, player) => Promise.resolve(void entries.delete(`${line} ${player}`)),
  };
}
