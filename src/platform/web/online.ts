/** Online play from a page, which talks only to the server that it came from. Any other serves a page of its own. */
import type { Dial } from "../../net/client/api.ts";
import { writeReplayLink } from "../../net/link.ts";
import type { Asker, Online, Stop } from "../../net/online.ts";
import type { Say } from "../../text/say.ts";
import { askServer, Failed } from "../network/ask_server.ts";
import { serverAddress, siteAddress } from "./page.ts";
import { storedSecrets } from "./store/identity.ts";

function withNothingToStop(): void {}

export function openOnline(wake: () => void, say: Say): Online {
  const home = serverAddress(), sockets = new Set<WebSocket>();

  /** Links may name the server by its plain address while the page is at its secure one. */
  const dial: Dial = (url, listener) => {
    const path = home && url.replace(/^ws/, "http").split(`${home}/`)[1];
    // The page is already on its way to that server's own.
    if (!path) return { send(): void {}, close(): void {} };
    const socket = new WebSocket(`${siteAddress().replace(/^http/, "ws")}/${path}`);
    sockets.add(socket);
    socket.onopen = () => (listener.opened(), wake());
    socket.onmessage = ({ data }) => (listener.received(String(data)), wake());
    socket.onclose = () => (sockets.delete(socket), listener.closed(), wake());
    return {
      send: (text) => socket.readyState === socket.OPEN ? socket.send(text) : undefined,
      close: (reason) => socket.close(1000, reason),
    };
  };

  function pass<Answer>(asking: Promise<Answer>, asker: Asker<Answer>): Stop {
    let waiting: Asker<Answer> | undefined = asker;
    asking.then(
      (answer) => waiting?.answered(answer),
      ({ id = "unreachable", message: cause }: Failed) => waiting?.failed({ id, cause }),
    ).then(wake);
    return () => void (waiting = undefined);
  }

  return {
    home,
    dial,
    ask(address, request, asker): Stop {
      const site = siteAddress();
      if (address === home || (home && address === site)) {
        return pass(askServer(site, request, storedSecrets(site)), asker);
      }
      if (request.kind === "findRoom") return pass(refusing(say, "unreachable"), asker);
      location.assign(request.kind === "game" ? writeReplayLink({ address, id: request.id }) : address);
      return withNothingToStop;
    },
    host: (_, asker) => pass(refusing(say, "cannotHost"), asker),
    browse: (asker) => pass(refusing(say, "cannotBrowse"), asker),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

function refusing(say: Say, id: Failed["id"]): Promise<never> {
  return Promise.reject(new Failed(id, say("browser-cannot")));
}
