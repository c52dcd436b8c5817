/** The listening socket, and the limits on connections that have not yet asked for anything. */
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import type { Socket } from "node:net";
import { isLoopback } from "../network/addresses.ts";
import type { Limits } from "./limits.ts";
import { isAmong, senderAt } from "./requests.ts";
import { createCounts } from "./counts.ts";

export interface Endpoint {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** As PEM text. */
  readonly tls?: { readonly cert: string; readonly key: string };
  /** Addresses whose X-Forwarded-For is believed. */
  readonly proxies: readonly string[];
}

const REQUEST_MS = 10_000;
const TIMEOUTS = { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 };
/** Room beyond each limit on connections, in which to answer requests and to say why a socket is refused. */
const SPARE_CONNECTIONS = 256;

function asksForSocket({ headers }: http.IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === "websocket";
}

export async function listen({ host, port, tls, proxies }: Endpoint, limits: Limits): Promise<http.Server> {
  // Some clients offer HTTP/2 as an upgrade, and expect a plain answer if it is not taken.
  const options = { ...TIMEOUTS, shouldUpgradeCallback: asksForSocket };
  const server = tls
    ? https.createServer({ ...options, ...tls, handshakeTimeout: REQUEST_MS })
    : http.createServer(options);
  const open = createCounts<string>();
  server.maxConnections = limits["max-connections"] + SPARE_CONNECTIONS;
  server.on("connection", (socket: Socket) => {
    const sender = senderAt(socket.remoteAddress);
    if (isLoopback(sender) || isAmong(proxies, socket.remoteAddress)) return;
    socket.once("close", () => open.add(sender, -1));
    if (open.add(sender) > limits["max-connections-each"] + SPARE_CONNECTIONS) socket.destroy();
  });
  await once(server.listen({ host, port }), "listening");
  return server;
}
