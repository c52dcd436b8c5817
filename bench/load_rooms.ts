/** Fills a server with two-player rooms of scripted players, and times what is relayed between them. */
import { setTimeout as sleep } from "node:timers/promises";
import type { TestServer } from "../tests/system/support/server.ts";
import { playIn } from "./load_player.ts";
import { scriptsFor } from "./load_script.ts";

/** The server must deal from this, or the scripts do not fit. */
export const SEED = 2;
const GAMES = ["classic", "fruit", "modern", "box"].map((rules) => {
  const choice = { mode: "versus", options: { rules } };
  return { choice, scripts: scriptsFor(choice, SEED) };
});
const RAMP_MS = 20_000, SETTLE_MS = 5000;
/** Relay times are counted in tenths of a millisecond, up to ten seconds. */
const BUCKETS_A_MS = 10, BUCKETS = 100_000;

export interface Load {
  /** How many relays have taken each time. */
  readonly counts: Uint32Array;
  /** The cause of each line or board lost. */
  readonly upsets: string[];
}

export function describeUpsets({ upsets }: Load): string {
  const causes = [...Map.groupBy(upsets, String)].map(([cause, { length }]) => `; ${cause}: ${length}`);
  return `${upsets.length} lines or boards lost${causes.join("")}`;
}

export function percentile(counts: Uint32Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count);
  return counts.findIndex((count) => (left -= count) <= 0) / BUCKETS_A_MS;
}

/** Resolves once all are playing, which they do until the process ends. They come in by `address`. */
export async function fillRooms(server: TestServer, rooms: number, address = server.address): Promise<Load> {
  const load: Load = { counts: new Uint32Array(BUCKETS), upsets: [] }, players: ReturnType<typeof playIn>[] = [];
  const relayed = (ms: number): void => void load.counts[Math.min(BUCKETS - 1, Math.ceil(ms * BUCKETS_A_MS))]++;
  const codes: string[] = [];
  while (codes.length < rooms) codes.push((await server.newRoom(GAMES[codes.length % GAMES.length].choice)).code);
  codes.forEach((code, i) => {
    const watch = { sentMs: new Map(), relayed, upset: (cause: string) => load.upsets.push(cause) };
    const join = () => players.push(playIn({ address, code }, GAMES[i % GAMES.length].scripts, watch));
    for (const _seat of [0, 1]) setTimeout(join, RAMP_MS * i / rooms);
  });
  (async () => {
    for (;; await sleep(1)) {
      const nowMs = performance.now();
      for (const runIfDue of players) runIfDue(nowMs);
    }
  })();
  await sleep(RAMP_MS + SETTLE_MS);
  load.counts.fill(0);
  return load;
}
