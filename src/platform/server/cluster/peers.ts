/**
 * A player may come in by any node, which passes their messages straight to the node that holds the room. So play goes
 * on while Redis is away. A node's URL holds a secret, and is told only to Redis.
 */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect } from "node:net";
// @ts-types="@types/ws"
import { WebSocketServer } from "ws";
import { SILENCE_MS } from "../../../net/timing.ts";
import type { Wire } from "../../../net/wire.ts";
import { originOf } from "../../network/addresses.ts";
import { dial } from "../../network/dial.ts";
import type { Connection, Reachable } from "../directory.ts";
import type { Log } from "../log.ts";
import { hashOf } from "../store/players.ts";

export interface PeerAddress {
  readonly host: string;
  readonly port: number;
}

export interface PeerDoor {
  readonly url: string;
  close(): void;
}

const REDIS_PORT = 6379;
const ANSWER_MS = 500;
/** A holder answers a player every second, or hangs up. One that does neither is frozen or cut off. */
const HOLDER_SILENT_MS = 3 * SILENCE_MS;

/** The address by which this machine reaches Redis is one that the other nodes can most likely reach too. */
export async function addressFacing(redisUrl: string): Promise<PeerAddress> {
  const { hostname, port } = new URL(redisUrl);
  const socket = connect(Number(port) || REDIS_PORT, hostname.replace(/^\[|\]$/g, ""));
  await once(socket, "connect");
  const host = socket.localAddress!;
  socket.destroy();
  return { host, port: 0 };
}

export async function listenForPeers(
  at: PeerAddress,
  roomOf: (code: string) => Reachable | undefined,
  log: Log,
): Promise<PeerDoor> {
  const secret = randomUUID(), partsOf = (url = ""): string[] => url.split("/").slice(1);
  // By their hashes, so that the time taken says nothing of the secret.
  const knowsSecret = (url?: string): boolean => hashOf(partsOf(url)[0] ?? "") === hashOf(secret);
  const server = new WebSocketServer({ ...at, verifyClient: ({ req }, done) => done(knowsSecret(req.url)) });
  server.on("connection", (socket, request) => {
    const room = roomOf(partsOf(request.url)[1] ?? "");
    socket.on("error", () => {});
    if (!room) return socket.close();
    const connection = room.attach({
      send: (text) => void (socket.readyState === socket.OPEN && socket.send(text)),
      close: (reason) => socket.close(1000, reason),
    });
    socket.on("message", (data) => connection.receive(data.toString())).on("close", connection.closed);
  });
  await once(server, "listening");
  server.on("error", ({ message }) => log("cannotAccept", { cause: message }));
  const origin = originOf(at.host, (server.address() as AddressInfo).port, false);
  return { url: `${origin.replace("http", "ws")}/${secret}`, close: () => server.close() };
}

/** Whether the node is alive, whatever Redis thinks. */
export function answers(url: string): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>(), timer = setTimeout(resolve, ANSWER_MS, false);
  const wire = dial(`${url}/`, { opened: () => resolve(true), received(): void {}, closed: () => resolve(false) });
  return promise.finally(() => (clearTimeout(timer), wire.close("done")));
}

export function relay(url: string, code: string, player: Wire, silentMs = HOLDER_SILENT_MS): Connection {
  let early: string[] | undefined = [], isHeard = false;
  // Or all that the player sends would pile up here for as long as the holder reads nothing.
  const watch = setInterval(() => isHeard ? isHeard = false : holder.close("silent"), silentMs);
  const holder = dial(`${url}/${code}`, {
    opened(): void {
      early!.forEach(holder.send);
      early = undefined;
    },
    received(text): void {
      isHeard = true;
      player.send(text);
    },
    closed(): void {
      clearInterval(watch);
      player.close("moved");
    },
  });
  return { receive: (text) => early ? void early.push(text) : holder.send(text), closed: () => holder.close("left") };
}
