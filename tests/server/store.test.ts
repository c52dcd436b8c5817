/** The suite that tests/system/cluster.system.ts runs against PostgreSQL and Redis, here against a lone server's. */
import assert from "node:assert/strict";
import { leaderboardKey } from "../../src/net/leaderboard.ts";
import { rivalFor, seekMatch } from "../../src/platform/server/contests.ts";
import { ASKING_MS, queueInMemory } from "../../src/platform/server/queue.ts";
import { IN_MEMORY, openSqlite } from "../../src/platform/server/store/sqlite.ts";
import { checkQueue, STORE_CASES } from "./store_cases.ts";

for (const [name, check] of Object.entries(STORE_CASES)) {
  Deno.test(`SQLite: ${name}`, async () => {
    const db = await openSqlite(IN_MEMORY);
    await check(db).finally(db.close);
  });
}

Deno.test("the queue in memory seats each player once", () => checkQueue(queueInMemory()));

Deno.test("a player who stops asking is out of the queue", async () => {
  let nowMs = 0;
  const queue = queueInMemory(() => nowMs), ben = { player: "ben", name: "Ben", rating: 1000 };
  await queue.ask("modern", { ...ben, player: "ada" });
  nowMs += ASKING_MS + 1;
  assert.deepEqual(await queue.ask("modern", ben), [{
    ...ben,
    line: "modern",
    sinceMs: nowMs,
    askedMs: nowMs,
    waitedMs: 0,
  }]);
});

Deno.test("the rival is the nearest in rating, and may be further off the longer either has waited", () => {
  const waiting = (rating: number, waitedMs = 0) => ({ player: `${rating}`, name: "", rating, waitedMs });
  const rivalOf = (...line: ReturnType<typeof waiting>[]) => rivalFor(line[0], line)?.rating;
  assert.equal(rivalOf(waiting(1000), waiting(1090), waiting(960)), 960);
  assert.equal(rivalOf(waiting(1000), waiting(1400, 5000)), undefined);
  assert.equal(rivalOf(waiting(1000), waiting(1400, 6000)), 1400);
  assert.equal(rivalOf(waiting(1000, 6000), waiting(1400)), 1400);
});

Deno.test("a stopping node hands over a seat that was already found, and refuses whoever would have to wait", async () => {
  const queue = queueInMemory(), leaderboard = { mode: "versus", rules: "modern" } as never;
  const line = leaderboardKey(leaderboard), seat = { code: "ABCDEF", ticket: "ticket" };
  const ada = { player: "ada", name: "Ada", rating: 1000 };
  const seek = () => seekMatch({ draining: true } as never, { directory: { queue } } as never, leaderboard, ada, "");
  await queue.ask(line, ada);
  await queue.seat(line, new Map([["ada", seat]]));
  assert.deepEqual(await seek(), seat);
  await assert.rejects(seek, /the server is stopping/);
});
