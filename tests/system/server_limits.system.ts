/** Each of a server's limits, set low by its flag. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
// @ts-types="@types/ws"
import { WebSocket } from "ws";
import { readLink, socketUrl } from "../../src/net/link.ts";
import { encode, PROTOCOL } from "../../src/net/messages.ts";
import { dial } from "../../src/platform/network/dial.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { translatable } from "../support/causes.ts";
import { until } from "./support/desktop.ts";
import { serve } from "./support/server.ts";

const HELLO = encode({
  kind: "hello",
  protocol: PROTOCOL,
  name: "A",
  handling: DEFAULT_HANDLING,
  plays: true,
  bot: false,
});
const PING = encode({ kind: "ping", got: 0, sent: 0, ping: null });

const from = (sender: string) => ({ "x-forwarded-for": sender });

/** Says hello, and waits to be welcomed or sent away. */
async function visit(link: string, headers = {}) {
  const socket = new WebSocket(socketUrl(readLink(link)!), { headers }), heard: { refusal?: { id: string } }[] = [];
  socket.on("open", () => socket.send(HELLO)).on("message", (data) => heard.push(JSON.parse(String(data))));
  const closed = once(socket, "close"), refusal = () => heard.at(-1)!.refusal?.id;
  await once(socket, "message");
  return { socket, refusal, farewell: () => closed.then(refusal), [Symbol.dispose]: () => socket.terminate() };
}

Deno.test("rooms and connections are limited in all, for each sender, and in a room", async () => {
  const limits = "--max-rooms 2 --max-rooms-each 1 --max-connections 3 --max-connections-each 1 --max-members 2";
  await using server = await serve(["--proxy", "127.0.0.1", ...limits.split(" ")]);
  const { link } = (await server.post({}, from("2001:db8::1"))).body;
  const sameHouse = await server.post({}, from("2001:db8::2"));
  assert.deepEqual(sameHouse, { status: 429, body: { error: "too many rooms from your address: the limit is 1" } });
  const other = await server.newRoom();
  assert.deepEqual(await server.post(), { status: 429, body: { error: "the server is full: its limit is 2 rooms" } });

  using first = await visit(link, from("192.0.2.1"));
  assert.equal(await (await visit(link, from("192.0.2.1"))).farewell(), "tooManyConnections");
  using second = await visit(link, from("192.0.2.2"));
  assert.equal(await (await visit(link)).farewell(), "roomFull");
  using third = await visit(other.link);
  assert.equal(await (await visit(other.link)).farewell(), "serverFull");

  first.socket.close();
  await first.farewell();
  using again = await visit(other.link, from("192.0.2.1"));
  assert.deepEqual([second, third, again].map(({ refusal }) => refusal()), [undefined, undefined, undefined]);
});

Deno.test("one who guesses codes is stopped, even from guessing right, and others are not", async () => {
  await using server = await serve(["--proxy", "127.0.0.1", "--max-guesses", "2", "--max-requests", "8"]);
  const { code, link } = await server.newRoom(), guesser = from("192.0.2.1");
  const own = (await server.post({}, guesser)).body;
  const statusOf = async (code: string, headers: Record<string, string>) =>
    (await server.ask(`/api/rooms/${code}`, { headers })).status;
  assert.equal(await statusOf("CCCCCCCC", guesser), 404);
  assert.equal(await (await visit(`${server.address}/r/CCCCCCCC`, guesser)).farewell(), "noSuchRoom");

  assert.equal(await statusOf(code, guesser), 429);
  assert.equal(await statusOf(code, from("192.0.2.9, 192.0.2.1")), 429, "only the proxy's own entry counts");
  assert.equal(await (await visit(link, guesser)).farewell(), "tooManyTries");
  assert.equal(await statusOf(code, from("192.0.2.2")), 200);
  assert.equal(await statusOf(own.code, guesser), 200);
  assert.equal(await statusOf(own.code, guesser), 200);
  assert.match(
    translatable((await server.ask("/", { headers: guesser })).body.error),
    /too many requests: the limit is 8/,
  );
  await server.event("limitReached", 2);
  assert.deepEqual(server.events("limitReached").map(({ limit }) => limit), ["max-guesses", "max-requests"]);
});

Deno.test("X-Forwarded-For from anyone but a proxy buys no more guesses", async () => {
  await using server = await serve(["--max-guesses", "1"]);
  assert.equal((await server.ask("/api/rooms/CCCCCCCC", { headers: from("192.0.2.1") })).status, 404);
  assert.equal((await server.ask("/api/rooms/CCCCCCCC", { headers: from("192.0.2.2") })).status, 429);
});

Deno.test("a connection that sends too much is sent away with the reason, and another stays", async () => {
  await using server = await serve(["--max-message", "1000", "--max-message-rate", "10"]);
  const { link } = await server.newRoom();
  using calm = await visit(link), fast = await visit(link), pinging = await visit(link);
  for (let i = 0; i < 120; i++) {
    fast.socket.send(PING);
    pinging.socket.ping();
  }
  assert.deepEqual([await fast.farewell(), await pinging.farewell()], ["tooManyMessages", "tooManyMessages"]);

  const heard: string[] = [], { promise: closed, resolve } = Promise.withResolvers<void>();
  const wire = dial(socketUrl(readLink(link)!), {
    opened: () => wire.send(HELLO.padEnd(1001)),
    received: (text) => heard.push(JSON.parse(text).refusal.id),
    closed: resolve,
  });
  await closed;
  assert.deepEqual(heard, ["messageTooLarge"]);
  assert.equal(calm.socket.readyState, WebSocket.OPEN);
});

Deno.test("one who does not read is sent away", async () => {
  await using server = await serve(["--max-backlog", "1000", "--max-message-rate", "1000000"]);
  using deaf = await visit((await server.newRoom()).link);
  deaf.socket.pause();
  // The system's own buffers take megabytes first.
  for (let n = 1; n < 200_000 && !server.events("refused").length; n++) {
    deaf.socket.send(encode({ kind: "next", n, got: 0, body: { kind: "ready", ready: n % 2 === 0 } }));
    if (n % 100 === 0) await setImmediate();
  }
  assert.equal((await server.event("refused")).reason, "readsTooSlowly");
  await until("its connection to be closed", () => server.events("dropped")[0]);
});
