/** A client's wire. By `ws`, as Deno's own WebSocket leaves Nagle's delay on. */
// @ts-types="@types/ws"
import { type ClientOptions, WebSocket } from "ws";
import type { WireListener } from "../../net/client/api.ts";
import { farewell } from "../../net/messages.ts";
import type { Wire } from "../../net/wire.ts";

const OPTIONS = { maxPayload: 1024 * 1024, perMessageDeflate: false, handshakeTimeout: 10_000, closeTimeout: 500 };
/** How `ws` closes on a message that is too large, before the server can say farewell. */
const TOO_LARGE = 1009;

/** `onFault` hears why a wire failed, such as a certificate that is not trusted. */
export function dial(url: string, listener: WireListener, onFault?: (fault: Error) => void): Wire {
  const socket = new WebSocket(url, OPTIONS as ClientOptions);
  socket.on("open", () => listener.opened());
  socket.on("message", (data) => listener.received(data.toString()));
  socket.on("error", (fault) => onFault?.(fault));
  socket.on("close", (code) => {
    if (code === TOO_LARGE) listener.received(farewell({ id: "messageTooLarge" }));
    listener.closed();
  });
  return {
    send: (text) => void (socket.readyState === socket.OPEN && socket.send(text)),
    close: (reason) => socket.close(1000, reason),
  };
}
