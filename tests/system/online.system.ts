/** The game's `Online`, with its real worker, against servers on loopback. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { createSeatKeys } from "../../src/app/rounds/seat_keys.ts";
import type { AnswerTo } from "../../src/net/answers.ts";
import { readChoice } from "../../src/net/choice.ts";
import { createClient } from "../../src/net/client/client.ts";
import type { Link } from "../../src/net/link.ts";
import type { Asker, Failure } from "../../src/net/online.ts";
import type { ServerRequest } from "../../src/net/requests.ts";
import { openOnline } from "../../src/platform/desktop/online/online.ts";
import { secretsFor } from "../../src/platform/desktop/store/identity.ts";
import { createWorkers, type Workers } from "../../src/platform/desktop/workers/workers.ts";
import { runClient } from "../../src/platform/network/live_client.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { until } from "./support/desktop.ts";
import { launch, scratchFolder, serve, WINDFALL } from "./support/server.ts";

const CHOICE = readChoice({ mode: "fruit" }), CREATE = { kind: "createRoom", room: CHOICE } as const;

function outcomeOf<Answer>(ask: (asker: Asker<Answer>) => void): Promise<Answer | Failure> {
  return new Promise((resolve) => ask({ answered: resolve, failed: resolve }));
}

function realOnline() {
  const folder = scratchFolder(), key = join(folder.path, "data", "identity.key");
  const online = openOnline(createWorkers(), key);
  return {
    ...online,
    key,
    outcome: <Request extends ServerRequest>(address: string, request: Request) =>
      outcomeOf<AnswerTo<Request>>((asker) => online.ask(address, request, asker)),
    [Symbol.dispose]: () => (online.close(), folder[Symbol.dispose]()),
  };
}

Deno.test("it makes a room, finds it, carries a client, and says goodbye on closing", async () => {
  await using server = await serve(["--max-rooms", "1"]);
  using online = realOnline();
  const { address } = server, { code } = await online.outcome(address, CREATE) as Link, link = { address, code };
  const find = (code: string) => online.outcome(address, { kind: "findRoom", code });
  assert.deepEqual(await find(code), { code });
  assert.equal((await find("CCCCCCCC") as Failure).id, "noSuchRoom");
  assert.deepEqual(await online.outcome(address, CREATE), {
    id: "refused",
    cause: "the server is full: its limit is 1 rooms",
  });

  const sourceFor = () => assert.fail("no round starts");
  const client = createClient({
    link,
    name: "A",
    handling: DEFAULT_HANDLING,
    plays: true,
    dial: online.dial,
    sourceFor,
  });
  assert.equal((await until("the lobby", () => (client.advance(performance.now()), client.lobby))).mode, "fruit");
  client.leave();
  online.close();
  assert.equal((await server.event("left")).reason, "left");
  assert.deepEqual(await find(code), { code });
});

Deno.test("a ranked run, a quick match, public rooms and a second device, against a real server", async () => {
  await using server = await serve();
  using online = realOnline(), other = realOnline();
  const { address } = server, board = { mode: "marathon" }, standing = { kind: "standing", board } as const;
  async function ask<Request extends ServerRequest>(request: Request, device = online) {
    const outcome = await device.outcome(address, request);
    assert(!("cause" in Object(outcome)), JSON.stringify([request, outcome]));
    return outcome as AnswerTo<Request>;
  }
  assert.deepEqual(await ask(standing), { name: null, best: null });
  assert.throws(() => Deno.statSync(online.key), Deno.errors.NotFound);

  using botData = scratchFolder();
  const flags = ["--server", address, "--mode", "marathon", "--name", "Pip", "--data-dir", botData.path];
  await using bot = launch([...WINDFALL, "bot", ...flags]);
  const botsRoom = { address, code: (await server.event("joined")).code };
  const { code, ticket } = await ask({ kind: "run", mode: "marathon", name: "Ann" }), keys = createSeatKeys(0);
  const visit = { name: "Ann", handling: DEFAULT_HANDLING, plays: true, secret: ticket, sourceFor: () => keys };
  const client = createClient({ ...visit, link: { address, code }, dial: online.dial });
  client.ready(true);
  const { game: id } = await until("the result", () => {
    if (client.round?.countdownMs === 0) keys.tap("hard");
    client.advance(performance.now());
    return client.round?.result;
  });
  client.leave();
  await until("the score", async () => (await ask(standing)).best?.game === id);
  const [first] = await ask({ kind: "scores", board, bots: false, page: 1 });
  assert.deepEqual([first.rank, first.name, first.game], [1, "Ann", id]);
  assert.deepEqual(JSON.parse(await ask({ kind: "game", id: first.game })).online.names, ["Ann"]);

  // A run with no points is not listed. A watcher sees only what the server has been sent.
  const watcher = runClient({ ...visit, link: botsRoom, plays: false, secret: undefined }, () => {});
  await until("the bot's first points", () => watcher.client.round?.match.players[0].score).finally(watcher.leave);
  await watcher.ended;
  bot.kill("SIGINT");
  await until(
    "the bot's score",
    async () => (await ask({ kind: "scores", board, bots: true, page: 1 }))[0]?.name === "Pip",
  );

  assert.equal((await ask({ kind: "queue", rules: "fruit", name: "Ann" })).reservation, null);
  await ask({ kind: "leaveQueue", rules: "fruit" });
  const room = await ask({ kind: "createRoom", room: { ...CHOICE, public: true } });
  assert.deepEqual(await ask({ kind: "rooms" }), [{ ...CHOICE, ...room, state: "waiting", names: [] }]);

  assert.deepEqual(await ask({ kind: "useCode", code: (await ask({ kind: "newCode" })).code }, other), { name: "Ann" });
  assert.equal((await ask(standing, other)).best?.rank, 1);
  await ask({ kind: "deleteMe" }, other);
  assert.deepEqual(await ask(standing), { name: null, best: null });
});

Deno.test("the key is private, gives each server and bot its own secret, and is never replaced when damaged", () => {
  using folder = scratchFolder();
  const key = join(folder.path, "identity.key"),
    secret = (address: string, bot?: string) => secretsFor(key, address, bot).get();
  assert.match(secret("http://a"), /^[\w-]{32,100}$/);
  assert.equal(
    new Set([secret("http://a"), secret("http://a"), secret("http://b"), secret("http://a", "Bot")]).size,
    3,
  );
  assert.equal(Deno.statSync(key).mode! & 0o777, 0o600);
  const clean = secret("http://a"), copied = `\ufeff${Deno.readTextFileSync(key).trim()}\r\n\r\n`;
  for (const encoding of ["utf8", "utf16le"] as const) {
    Deno.writeFileSync(key, Buffer.from(copied, encoding));
    assert.equal(secret("http://a"), clean, encoding);
  }
  Deno.writeTextFileSync(key, "oops");
  assert.throws(() => secret("http://a"), { id: "noIdentity", message: /damaged/ });
  assert.equal(Deno.readTextFileSync(key), "oops");
  assert.throws(secretsFor(join(key, "below"), "http://a").get, { id: "noIdentity" });
});

Deno.test("what is no server of ours fails with an id and a short cause", async () => {
  using online = realOnline();
  const answers: Record<string, () => Response> = {
    page: () => new Response("<h1>Hello</h1>"),
    code: () => Response.json({ code: "../../etc" }),
    moved: () => Response.redirect(`${address}/page`),
    endless: () => new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65536)) })),
    rude: () => Response.json({ error: "\x1b[2J\n".padEnd(9999, "a") }, { status: 400 }),
  };
  const other = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    ({ url }) => answers[url.split("/")[3]](),
  );
  const address = `http://127.0.0.1:${other.addr.port}`;
  const failureAt = (path: string) => online.outcome(address + path, CREATE) as Promise<Failure>;
  for (const path of ["/page", "/code", "/moved", "/endless"]) assert.equal((await failureAt(path)).id, "notAServer");
  assert.match((await failureAt("/rude")).cause, /^ \[2J a{155}$/);

  const unwanted = () => assert.fail("it was stopped");
  online.ask(`${address}/page`, CREATE, { answered: unwanted, failed: unwanted })();
  await failureAt("/page");
  await other.shutdown();
  assert.deepEqual(await failureAt(""), { id: "unreachable", cause: "Connection refused" });
  for (const url of [address.replace("http", "ws"), "no address"]) {
    await new Promise<void>((closed) => online.dial(url, { opened: unwanted, received: unwanted, closed }));
  }
});

Deno.test("no thread starts until it is wanted, and if it fails so does every job", async () => {
  const faults: ((fault: Error) => void)[] = [];
  const workers: Workers = {
    start: (_url, _onMessage, onFault) => (faults.push(onFault), { post() {}, close() {} }),
    deliver: () => false,
  };
  const online = openOnline(workers, "");
  online.close();
  assert.equal(faults.length, 0);
  const outcome = outcomeOf((asker) => online.host(CHOICE, asker));
  const closed = new Promise<void>((closed) => online.dial("ws://127.0.0.1", { opened() {}, received() {}, closed }));
  faults[0](new Error("out of memory"));
  assert.deepEqual(await outcome, { id: "cannotHost", cause: "out of memory" });
  await closed;
  assert.equal(faults.length, 1);
});
