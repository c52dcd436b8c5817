/** That a page of a leaderboard, and a player's rank, cost the same however many scores there are. Linux only. */
import { join } from "node:path";
import { MOST_PAGES } from "../src/net/leaderboard.ts";
import { openPostgres } from "../src/platform/server/store/postgres.ts";
import { bestOf, pageOfScores } from "../src/platform/server/store/scores.ts";
import type { ServerDatabase } from "../src/platform/server/store/sql.ts";
import { openSqlite } from "../src/platform/server/store/sqlite.ts";
import { scratchFolder } from "../tests/system/support/server.ts";
import { startPostgres } from "../tests/system/support/stores.ts";

const FILLING_MS = 300_000;

/** All on one board, in no order. The last player is last on it, so theirs is the dearest rank. */
async function fill(db: ServerDatabase, scores: number): Promise<void> {
  const numbers = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${scores})`;
  const cost = `CASE WHEN i = ${scores} THEN i ELSE CAST(i AS BIGINT) * 7919 % ${scores} END`;
  await db.rows(`INSERT INTO players ${numbers} SELECT 'p' || i, 'Name ' || i FROM n`);
  await db.rows(`INSERT INTO scores ${numbers} SELECT 'p' || i, 'sprint', 0, ${cost}, i, 0, i, 'game' || i FROM n`);
  await db.rows("ANALYZE");
}

const postgres = await startPostgres(), folder = scratchFolder();
addEventListener("unload", () => (postgres[Symbol.dispose](), folder[Symbol.dispose]()));

for (const scores of [1000, 1_000_000]) {
  const stores = {
    SQLite: await openSqlite(join(folder.path, `${scores}.sqlite`)),
    PostgreSQL: await openPostgres(await postgres.newDatabase(), FILLING_MS),
  };
  for (const [store, db] of Object.entries(stores)) {
    await fill(db, scores);
    const queries = {
      "the first page": () => pageOfScores(db, "sprint", false, 1),
      "the last page": () => pageOfScores(db, "sprint", false, MOST_PAGES),
      "a rank": () => bestOf(db, `p${scores}`, "sprint"),
    };
    for (const [what, query] of Object.entries(queries)) {
      Deno.bench(`${scores} scores`, { group: `${store}: ${what}`, baseline: scores === 1000 }, async () => {
        await query();
      });
    }
  }
}
