/** The game's `Online`, with its real worker, against servers on loopback. */
import assert from "node:assert/strict";
import { readChoice } from "../../src/net/choice.ts";
import { createClient } from "../../src/net/client/client.ts";
import type { Link } from "../../src/net/link.ts";
import type { Asker, Failure } from "../../src/net/online.ts";
import { openOnline } from "../../src/platform/desktop/online/online.ts";
import { createWorkers, type Workers } from "../../src/platform/desktop/workers/workers.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { until } from "./support/desktop.ts";
import { serve } from "./support/server.ts";

const CHOICE = readChoice({ mode: "fruit" });

function outcomeOf(ask: (asker: Asker<Link>) => void): Promise<Link | Failure> {
  return new Promise((resolve) => ask({ answered: resolve, failed: resolve }));
}

function realOnline() {
  const online = openOnline(createWorkers());
  return { ...online, [Symbol.dispose]: online.close };
}

Deno.test("it makes a room, finds it, carries a client, and says goodbye on closing", async () => {
  await using server = await serve(["--max-rooms", "1"]);
  using online = realOnline();
  const { address } = server, link = await outcomeOf((l) => online.createRoom(address, CHOICE, l)) as Link;
  assert.deepEqual(await outcomeOf((l) => online.findRoom(link, l)), link);
  assert.equal((await outcomeOf((l) => online.findRoom({ address, code: "CCCCCCCC" }, l)) as Failure).id, "noSuchRoom");
  assert.deepEqual(await outcomeOf((l) => online.createRoom(address, CHOICE, l)), {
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
  assert.deepEqual(await outcomeOf((l) => online.findRoom(link, l)), link);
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
  const failureAt = (path: string) =>
    outcomeOf((l) => online.createRoom(address + path, CHOICE, l)) as Promise<Failure>;
  for (const path of ["/page", "/code", "/moved", "/endless"]) assert.equal((await failureAt(path)).id, "notAServer");
  assert.match((await failureAt("/rude")).cause, /^ \[2J a{155}$/);

  const unwanted = () => assert.fail("it was stopped");
  online.createRoom(`${address}/page`, CHOICE, { answered: unwanted, failed: unwanted })();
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
  const online = openOnline(workers);
  online.close();
  assert.equal(faults.length, 0);
  const outcome = outcomeOf((asker) => online.host(CHOICE, asker));
  const closed = new Promise<void>((closed) => online.dial("ws://127.0.0.1", { opened() {}, received() {}, closed }));
  faults[0](new Error("out of memory"));
  assert.deepEqual(await outcome, { id: "cannotHost", cause: "out of memory" });
  await closed;
  assert.equal(faults.length, 1);
});
