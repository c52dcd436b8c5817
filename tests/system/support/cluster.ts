/** Real nodes behind a load balancer, and players to visit them. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Visit } from "../../../src/net/client/api.ts";
import type { Refusal } from "../../../src/net/refusal.ts";
import { runClient } from "../../../src/platform/network/live_client.ts";
import { DEFAULT_HANDLING } from "../../../src/sim/handling.ts";
import { botOf } from "../../support/pretend_room.ts";
import { RUN, serve, type TestServer } from "./server.ts";

/** A node that is sent this runs nothing, with its sockets left open, until it is given a byte on its input. */
export const FREEZE = "SIGUSR2";
const FREEZABLE = [...RUN, `${import.meta.dirname}/freezable_node.ts`];

const CHECK_MS = 2000;

/** Round robin. It passes over a node that refuses, or that did not answer its last health check. */
async function loadBalancer(addresses: string[]) {
  const sockets = new Set<Socket>(), silent = new Set<string>();
  const check = (address: string) =>
    fetch(`${address}/healthz`, { signal: AbortSignal.timeout(CHECK_MS) }).then((answer) => answer.text())
      .then(() => silent.delete(address), () => silent.add(address));
  const checks = setInterval(() => addresses.forEach(check), CHECK_MS);
  let turn = 0;

  function carry(client: Socket, tries: number) {
    const living = silent.size < addresses.length ? addresses.filter((address) => !silent.has(address)) : addresses;
    const node = connect(Number(new URL(living[turn++ % living.length]).port), "127.0.0.1");
    node.once("error", () => tries > 1 ? carry(client, tries - 1) : client.destroy()).once("connect", () => {
      node.removeAllListeners("error");
      for (const [from, to] of [[client, node], [node, client]]) {
        sockets.add(from.setNoDelay().on("error", () => {}).on("close", () => to.end()).pipe(to));
      }
    });
  }

  const server = createServer((client) => carry(client.on("error", () => {}), addresses.length));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      clearInterval(checks);
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export async function startNodes(count: number, database: string, cluster: string, freezable = false) {
  const nodes = await Promise.all(
    Array.from(
      { length: count },
      () => serve(["--database", database, "--cluster", cluster], freezable ? FREEZABLE : undefined),
    ),
  );
  const { address, close } = await loadBalancer(nodes.map((node) => node.address));
  return {
    nodes,
    address,
    async [Symbol.asyncDispose]() {
      close();
      for (const node of nodes) await node[Symbol.asyncDispose]();
    },
  };
}

/** Someone with a secret of their own. */
export function person(name: string) {
  const secret = randomUUID(), headers = { authorization: `Bearer ${secret}` };
  const ask = (server: TestServer, method: string, path: string, body?: object) =>
    server.ask(path, { method, headers, body: body && JSON.stringify(body) });
  return {
    name,
    secret,
    ask,
    async startRun(server: TestServer, mode: string) {
      const { status, body } = await ask(server, "POST", "/api/runs", { mode, name });
      assert.equal(status, 201, body.error);
      return body as { code: string; ticket: string };
    },
    seek: async (server: TestServer, rules: string) =>
      (await ask(server, "POST", "/api/queue", { rules, name })).body.reservation as { code: string; ticket: string },
  };
}

/** Plays as a middling bot does, and gives up at a tick. */
function playingUntil(lastMs: number): Visit["sourceFor"] {
  return (game, seat) => {
    const bot = botOf(3)(game, seat);
    return {
      wakeMs: (match) => Math.min(lastMs, bot.wakeMs(match)),
      inputs: (match) =>
        match.ms + 1 < lastMs ? bot.inputs(match) : [{ ms: match.ms + 1, seat, action: "resign", down: true }],
    };
  };
}

/** Takes a seat, and stays until it has the result of one round. */
export function playOneRound(
  address: string,
  { code, ticket }: { code: string; ticket?: string },
  lastMs = Infinity,
  bot = false,
) {
  const visit = {
    link: { address, code },
    name: "Guest",
    handling: DEFAULT_HANDLING,
    plays: true,
    secret: ticket,
    bot,
  };
  const refusals: Refusal[] = [], upAtMs: number[] = [];
  let wasUp = false;
  const { client, ended, leave } = runClient({ ...visit, sourceFor: playingUntil(lastMs) }, (client) => {
    if (!wasUp && client.line.kind === "up") upAtMs.push(performance.now());
    wasUp = client.line.kind === "up";
    refusals.push(...client.takeRefusals());
    if (client.round?.result) client.leave();
  });
  client.ready(true);
  return {
    client,
    leave,
    /** Each time that its line came up. */
    upAtMs,
    async result() {
      await ended;
      assert.deepEqual([refusals, client.line], [[], { kind: "closed", refusal: { id: "left" } }]);
      return client.round!.result!;
    },
  };
}
