/** Several nodes, with a real PostgreSQL and Redis. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { differences } from "../../src/match/verify.ts";
import { queueInRedis } from "../../src/platform/server/cluster/queue.ts";
import { openRedis } from "../../src/platform/server/cluster/redis.ts";
import { openPostgres } from "../../src/platform/server/store/postgres.ts";
import { readGame } from "../../src/record/read.ts";
import { translatable } from "../support/causes.ts";
import { checkQueue, STORE_CASES } from "../server/store_cases.ts";
import { person, playOneRound, startNodes } from "./support/cluster.ts";
import { until } from "./support/desktop.ts";
import { testOnLinux } from "./support/linux.ts";
import { surviveFault } from "./support/node_fault.ts";
import { launch, scratchFolder, serve, type TestServer, WINDFALL } from "./support/server.ts";
import { freePort, PASSWORD, startPostgres, startRedis } from "./support/stores.ts";

const SAMPLES = join(import.meta.dirname!, "../formats/server");
const GAME_IN_FIRST = "8965822b-7814-4a52-a580-38eefbd0abe2";

async function windfall(...args: string[]) {
  await using command = launch([...WINDFALL, ...args]);
  return await command.ended;
}

async function namesOn(server: TestServer, mode: string): Promise<string[]> {
  return (await server.ask(`/api/scores?mode=${mode}`)).body.map(({ name }: { name: string }) => name);
}

/** The samples stand for servers' files: add to them, and never make them again. */
function copyOfSample(version: number) {
  const folder = scratchFolder();
  Deno.copyFileSync(join(SAMPLES, `${version}.sqlite`), join(folder.path, "server.sqlite"));
  return folder;
}

async function assertVerifies(server: TestServer, id: string) {
  const game = readGame((await server.ask(`/api/games/${id}`)).body);
  assert.deepEqual(differences(game, game.result!), []);
}

/** A ranked run is in play, through the node that does not hold it, for as long as the store is away. */
async function surviveAbsence(name: "postgres" | "redis", words: RegExp) {
  await using postgres = await startPostgres(), redis = await startRedis();
  await using cluster = await startNodes(2, await postgres.newDatabase(), redis.url);
  const { nodes, nodes: [holder, other] } = cluster, store = { postgres, redis }[name];
  const friends = await holder.newRoom();
  const run = playOneRound(other.address, await person("Ada").startRun(holder, "marathon"), 2000);
  await until("the run to start", () => run.client.round);
  await store.stop();
  for (const node of nodes) {
    const { body } = await until("a 503", () => node.ask("/healthz").then((answer) => answer.status === 503 && answer));
    assert.match(body.error, words);
  }
  const refused = await (name === "redis" ? other.post() : other.ask("/api/scores?mode=marathon"));
  assert.deepEqual([refused.status, words.test(translatable(refused.body.error))], [503, true]);
  const { game } = await run.result();
  assert.equal(run.upAtMs.length, 1);

  await store.start();
  for (const node of nodes) await until("health", async () => (await node.ask("/healthz")).status === 200);
  await until("the score", async () => (await namesOn(other, "marathon")).includes("Ada"));
  await assertVerifies(other, game!);
  await until("the friends' room", async () => (await other.ask(`/api/rooms/${friends.code}`)).status === 200);
  assert.ok(!nodes.flatMap(({ lines }) => lines).join().includes(PASSWORD));
}

testOnLinux("with PostgreSQL and Redis", async ({ step }) => {
  await using postgres = await startPostgres(), redis = await startRedis();

  for (const [name, check] of Object.entries(STORE_CASES)) {
    await step(name, async () => {
      const db = await openPostgres(await postgres.newDatabase());
      await check(db).finally(db.close);
    });
  }

  await step("a statement that has been given up does not go on waiting for its lock", async () => {
    const url = await postgres.newDatabase(), db = await openPostgres(url), hasty = await openPostgres(url, 1000);
    await db.transaction(async (sql) => {
      await sql.lock("ada");
      await assert.rejects(hasty.lock("ada"), { store: "database" });
      await until("it to end", async () => (await sql.rows("SELECT 1 FROM pg_locks WHERE NOT granted")).length === 0);
    }).finally(() => Promise.all([db.close(), hasty.close()]));
  });

  await step("the queue seats each player once", async () => {
    const line = await openRedis(redis.url, () => {});
    await checkQueue(queueInRedis(line)).finally(line.close);
  });

  await step("every released server file opens, moves into PostgreSQL, and can be tidied there", async () => {
    const database = await postgres.newDatabase();
    using first = copyOfSample(1), second = copyOfSample(2), third = copyOfSample(3);
    for (const [folder, rounds] of [[first, 1], [second, 2], [third, 0]] as const) {
      const { lines, errors } = await windfall("move-data", "--data-dir", folder.path, "--database", database);
      assert.deepEqual([errors, JSON.parse(lines[0]).rounds], [[], rounds]);
    }
    await using node = await serve(["--database", database]), alone = await serve(["--data-dir", first.path]);
    for (const server of [node, alone]) await assertVerifies(server, GAME_IN_FIRST);
    const [{ game }] = (await node.ask("/api/scores?mode=marathon")).body;
    await assertVerifies(node, game);
    assert.deepEqual(await namesOn(node, "versus"), ["Ada", "Ben"]);

    const tidied = await Promise.all([
      windfall("remove-name", "ben", "--database", database),
      windfall("remove-score", `${node.address}/g/${game}`, "--database", database),
    ]);
    assert.deepEqual(tidied.flatMap(({ lines }) => lines), ['{"barred":"ben","players":1}', '{"removed":1}']);
    assert.deepEqual([await namesOn(node, "versus"), await namesOn(node, "marathon")], [["Ada", "Player"], []]);
  });

  await step("a store that cannot be used is named in one line, and its password is not", async () => {
    const database = await postgres.newDatabase(), newer = await postgres.newDatabase(), db = await openPostgres(newer);
    await db.rows("UPDATE schema_version SET version = 99").finally(db.close);
    const nobody = `:${PASSWORD}@127.0.0.1:${await freePort()}`, wrong = (url: string) => url.replace("@", "x@");
    const cases = [
      [["--database", `mysql://me${nobody}`], 2, /--database: must be a URL/],
      [["--database", `postgres://127.0.0.1:1/${PASSWORD}@127.0.0.1/name`], 2, /%2F/],
      [[`--databse=${database}`], 2, /--databse/],
      [[database], 2, /./],
      [["--cluster", redis.url], 2, /needs --database/],
      [["--database", `postgres://me${nobody}`], 1, /--database: .*ECONNREFUSED/],
      [["--database", wrong(database)], 1, /--database: .*password/],
      [["--database", newer], 1, /--database: .*newer version/],
      [["--database", database, "--cluster", wrong(redis.url)], 1, /--cluster: .*WRONGPASS/],
    ] as const;
    await Promise.all(cases.map(async ([flags, wanted, cause]) => {
      const { status, lines, errors } = await windfall("serve", "--port", "0", ...flags);
      assert.match(errors.join("\n"), cause);
      assert.deepEqual([status, lines, errors.length, errors[0].includes(PASSWORD)], [wanted, [], 1, false], errors[0]);
    }));
  });
});

// Side by side, as each mostly waits for rounds that run in real time.
testOnLinux("no round is lost or counted twice when a node is killed or frozen, or a store is away", async () => {
  await using postgres = await startPostgres();
  async function survive(kind: "kill" | "freeze", rules: string) {
    await using redis = await startRedis();
    await surviveFault({ kind, rules, atMs: 1500, roundMs: 6000 }, await postgres.newDatabase(), redis.url);
  }
  const outcomes = await Promise.allSettled([
    survive("kill", "modern"),
    survive("freeze", "fruit"),
    surviveAbsence("postgres", /the database is away/),
    surviveAbsence("redis", /the cluster's store is away/),
  ]);
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
});
