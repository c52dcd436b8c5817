/** Joins WebSockets to rooms, and holds each to the limits. */
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
// @ts-types="@types/ws"
import { type ServerOptions, type WebSocket, WebSocketServer } from "ws";
import { farewell } from "../../net/messages.ts";
import type { RefusalId } from "../../net/refusal.ts";
import { createCounts } from "./counts.ts";
import type { Connection, Reachable } from "./directory.ts";
import { Away, Refused } from "./refused.ts";
import type { Rooms } from "./rooms.ts";
import type { Services } from "./services.ts";

export interface Sockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, sender: string): void;
  messagesHeard(): number;
  /** Hangs up on any who are left, as those whose rooms are on other nodes are, and resolves once all have closed. */
  close(): Promise<void>;
}

const SOCKET_PATH = /^\/api\/rooms\/([^/]+)\/socket$/;
/** The rate is an average over this long, so that what was held up by a drop may come at once. */
const RATE_SECONDS = 5;
const BYTES_A_MESSAGE = 1024;
/** How long the other end has to read its farewell. */
const CLOSE_MS = 2000;
const TRY_AGAIN = 1013;

function isOpen(socket: WebSocket): boolean {
  return socket.readyState === socket.OPEN;
}

export function createSockets(rooms: Rooms, { limits, gate, log }: Services): Sockets {
  const options = { noServer: true, maxPayload: limits["max-message"], closeTimeout: CLOSE_MS };
  const server = new WebSocketServer(options as ServerOptions);
  const recent = createCounts<WebSocket>(RATE_SECONDS * 1000);
  let heard = 0;

  function sendAway(socket: WebSocket, id: RefusalId, sender: string): void {
    if (id !== "tooManyTries") log("refused", { reason: id, sender });
    socket.send(farewell({ id }));
    socket.close(1008, id);
  }

  function attach(socket: WebSocket, room: Reachable, sender: string): Connection {
    return room.attach({
      send(text): void {
        if (!isOpen(socket)) return;
        if (socket.bufferedAmount > limits["max-backlog"]) sendAway(socket, "readsTooSlowly", sender);
        else socket.send(text);
      },
      close: (reason) => socket.close(1000, reason),
    });
  }

  async function join(socket: WebSocket, code: string, sender: string): Promise<void> {
    // What comes while its room is being looked for.
    const early: string[] = [];
    let receive = (text: string): void => void early.push(text);

    function isWithinRate({ length }: Buffer): boolean {
      const count = recent.add(socket, Math.max(1, length / BYTES_A_MESSAGE));
      const isOver = count > limits["max-message-rate"] * RATE_SECONDS;
      if (isOpen(socket) && isOver) sendAway(socket, "tooManyMessages", sender);
      return isOpen(socket);
    }

    socket.on("message", (data: Buffer) => {
      heard++;
      if (isWithinRate(data)) receive(data.toString());
    });
    socket.on("ping", isWithinRate).on("pong", isWithinRate);

    gate.countRequest(sender);
    const room = await rooms.find(code, sender);
    if (!isOpen(socket)) return;
    socket.on("close", gate.connections.take(sender));
    const connection = attach(socket, room, sender);
    socket.on("close", connection.closed);
    receive = connection.receive;
    for (const text of early.splice(0)) receive(text);
  }

  return {
    upgrade(request, stream, head, sender): void {
      // Even a refusal goes over the socket, as a browser cannot read why an upgrade failed.
      server.handleUpgrade(request, stream, head, (socket) => {
        socket.on("error", ({ message }) => log("badSocket", { cause: message, sender }));
        join(socket, request.url?.match(SOCKET_PATH)?.[1] ?? "", sender).catch((error) => {
          if (error instanceof Refused) return sendAway(socket, error.id, sender);
          if (!(error instanceof Away)) log("fault", { cause: error.stack });
          socket.close(TRY_AGAIN);
        });
      });
    },
    messagesHeard: () => heard,
    async close(): Promise<void> {
      // Rooms that have just ended say farewell first.
      await setImmediate();
      for (const socket of server.clients) socket.close(TRY_AGAIN);
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
