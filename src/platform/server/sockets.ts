/** Joins WebSockets to rooms, and holds each to the limits. */
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
// @ts-types="@types/ws"
import { type ServerOptions, type WebSocket, WebSocketServer } from "ws";
import { farewell } from "../../net/messages.ts";
import type { RefusalId } from "../../net/refusal.ts";
import type { LiveRoom } from "./live_room.ts";
import { Refused } from "./refused.ts";
import type { Rooms, Services } from "./rooms.ts";
import { createCounts } from "./counts.ts";

export interface Sockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, sender: string): void;
  messagesHeard(): number;
  /** Resolves once every socket has closed. */
  close(): Promise<void>;
}

const SOCKET_PATH = /^\/api\/rooms\/([^/]+)\/socket$/;
/** The rate is an average over this long, so that what was held up by a drop may come at once. */
const RATE_SECONDS = 5;
const BYTES_A_MESSAGE = 1024;
/** How long the other end has to read its farewell. */
const CLOSE_MS = 2000;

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

  function join(socket: WebSocket, room: LiveRoom, sender: string): void {
    const isOpen = (): boolean => socket.readyState === socket.OPEN;
    const connection = room.attach({
      send(text): void {
        if (!isOpen()) return;
        if (socket.bufferedAmount > limits["max-backlog"]) sendAway(socket, "readsTooSlowly", sender);
        else socket.send(text);
      },
      close: (reason) => socket.close(1000, reason),
    });

    function isWithinRate({ length }: Buffer): boolean {
      const count = recent.add(socket, Math.max(1, length / BYTES_A_MESSAGE));
      if (isOpen() && count > limits["max-message-rate"] * RATE_SECONDS) sendAway(socket, "tooManyMessages", sender);
      return isOpen();
    }

    socket.on("message", (data: Buffer) => {
      heard++;
      if (isWithinRate(data)) connection.receive(data.toString());
    });
    socket.on("ping", isWithinRate).on("pong", isWithinRate).on("close", connection.closed);
  }

  return {
    upgrade(request, stream, head, sender): void {
      // Even a refusal goes over the socket, as a browser cannot read why an upgrade failed.
      server.handleUpgrade(request, stream, head, (socket) => {
        socket.on("error", ({ message }) => log("badSocket", { cause: message, sender }));
        try {
          gate.countRequest(sender);
          const room = rooms.find(request.url?.match(SOCKET_PATH)?.[1] ?? "", sender);
          socket.on("close", gate.connections.take(sender));
          join(socket, room, sender);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          sendAway(socket, error.id, sender);
        }
      });
    },
    messagesHeard: () => heard,
    close: () => new Promise((resolve) => server.close(() => resolve())),
  };
}
