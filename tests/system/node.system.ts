/** Nodes in this process, with a real Redis: stopping, and the corners of holding a room. */
import assert from "node:assert/strict";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { readChoice } from "../../src/net/choice.ts";
import { firstLineOf, JOURNAL_FORMAT } from "../../src/net/room/journal.ts";
import { emptyRoom } from "../../src/net/room/room.ts";
import { joinCluster } from "../../src/platform/server/cluster/cluster.ts";
import { relay } from "../../src/platform/server/cluster/peers.ts";
import { openRedis } from "../../src/platform/server/cluster/redis.ts";
import { limitsWith } from "../../src/platform/server/limits.ts";
import { startServer } from "../../src/platform/server/server.ts";
import { hashOf, offerTransfer, playerWith } from "../../src/platform/server/store/players.ts";
import type { ServerDatabase } from "../../src/platform/server/store/sql.ts";
import { IN_MEMORY, openSqlite } from "../../src/platform/server/store/sqlite.ts";
import { playOneRound } from "./support/cluster.ts";
import { until } from "./support/desktop.ts";
import { testOnLinux } from "./support/linux.ts";
import { PASSWORD, startRedis } from "./support/stores.ts";

const SECRET = "a".repeat(32);

async function startNode(url: string, wrap = (database: ServerDatabase) => database) {
  const database = wrap(await openSqlite(IN_MEMORY)), events: string[] = [];
  const server = await startServer({ host: "127.0.0.1", port: 0, proxies: [] }, {
    limits: limitsWith((name) => name === "max-guesses" ? 1 : undefined),
    database,
    log: (event) => events.push(event),
    joinCluster: (keeper, log) => joinCluster(url, undefined, keeper, log),
  });
  async function ask(method: string, path: string, body?: object) {
    const headers = { authorization: `Bearer ${SECRET}` };
    const answer = await fetch(server.address + path, { method, headers, body: JSON.stringify(body) });
    return { status: answer.status, ...await answer.json() };
  }
  let closing: Promise<void> | undefined;
  const close = () => closing ??= server.close();
  return { ...server, database, events, ask, close, [Symbol.asyncDispose]: close };
}

testOnLinux("nodes", async ({ step }) => {
  await using redis = await startRedis();

  await step("one that stops hangs up on those whom it passes on to another", async () => {
    await using holder = await startNode(redis.url), other = await startNode(redis.url);
    const { client, leave } = playOneRound(other.address, { code: await holder.createRoom(readChoice({})) });
    await until("the lobby", () => client.lobby);
    const stopped = other.drain().then(other.close);
    await until("the line to drop", () => client.line.kind === "down").finally(leave);
    await stopped;
  });

  await step("a room that Redis gave a node in an answer that never came is not stuck", async () => {
    await using holder = await startNode(redis.url), other = await startNode(redis.url);
    const line = await openRedis(redis.url, () => {}), code = "CCCCCCCC", choice = readChoice({});
    const [known] = await line.run<string[]>("findRoom", await holder.createRoom(choice));
    const journal = `${firstLineOf(emptyRoom({ id: "room", code, choice }, 0))}\n`;
    await line.run("writeRoom", code, `${known}-unheard`, "", 1, journal, JOURNAL_FORMAT, 0, "{}", "", "");
    line.close();
    const { client, leave } = playOneRound(other.address, { code });
    await until("the lobby", () => client.lobby).finally(leave);
  });

  await step("a room that has closed cannot be taken", async () => {
    const line = await openRedis(redis.url, () => {});
    await line.run("writeRoom", "CLOSED", "holder", "", 1, "", 1, 0, "", "", "over");
    assert.deepEqual(await line.run("takeRoom", "CLOSED", "nobody", "me").finally(line.close), []);
  });

  await step("a right code that comes with too many wrong ones carries nobody over", async () => {
    // Both requests are let in before either is looked up.
    const turns: (() => void)[] = [];
    await using node = await startNode(redis.url, (database) => ({
      ...database,
      transaction: (work) => new Promise<void>((go) => turns.push(go)).then(() => database.transaction(work)),
    }));
    const answers = [];
    for (const code of ["CCCCCCCC", await offerTransfer(node.database, "ada", Date.now())]) {
      answers.push(node.ask("POST", "/api/me/join", { code }));
      await until("the request", () => turns.length === answers.length);
    }
    const statuses = [];
    for (const [i, go] of turns.entries()) statuses.push((go(), await answers[i]).status);
    assert.deepEqual([statuses, await playerWith(node.database, SECRET)], [[404, 429], hashOf(SECRET)]);
  });

  await step("a run that is in play when its player is deleted leaves nothing, and their next counts", async () => {
    await using node = await startNode(redis.url);
    for (const isDeleted of [true, false]) {
      const run = playOneRound(node.address, await node.ask("POST", "/api/runs", { mode: "daily", name: "Ada" }));
      await until("the deal", () => run.client.round);
      if (isDeleted) await node.ask("DELETE", "/api/me");
      run.leave();
      await until("the result", () => node.events.filter((e) => e === "roundEnded").length === (isDeleted ? 1 : 2));
    }
    await until("the player", async () => (await node.ask("GET", "/api/me")).name);
    assert.equal((await node.database.rows("SELECT id FROM rounds")).length, 1);
  });

  await step("one that stops while Redis is away waits with its results", async () => {
    await using node = await startNode(redis.url);
    const run = playOneRound(node.address, await node.ask("POST", "/api/runs", { mode: "daily", name: "Ada" }));
    await until("the deal", () => run.client.round);
    await redis.stop();
    run.leave();
    let isDrained = false;
    node.drain().then(() => isDrained = true);
    await until("the room to be left", () => node.events.includes("roomLeft"));
    assert.equal(isDrained, false);
    await redis.start();
    await until("the drain", () => isDrained);
    assert.equal((await node.database.rows("SELECT id FROM rounds")).length, 1);
  });
});

Deno.test("a player is not passed on for ever to a holder that says nothing", async () => {
  const holder = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(holder, "listening");
  const url = `ws://127.0.0.1:${(holder.address() as AddressInfo).port}`;
  assert.equal(await new Promise((close) => relay(url, "CODE", { send() {}, close }, 50)), "moved");
  holder.close();
});

testOnLinux("a Redis that is too old to log in to does not get its password repeated", async () => {
  await using redis = await startRedis("--rename-command", "HELLO", "");
  const { message } = await openRedis(redis.url, () => {}).then(() => assert.fail(), (error) => error);
  assert.match(message, /unknown command/);
  assert.ok(!message.includes(PASSWORD), message);
});
