/** A client on the real clock and a real socket, for where there is no window's loop to drive it. */
import type { Client, Dial, Visit } from "../../net/client/api.ts";
import { createClient } from "../../net/client/client.ts";
import { createAlarm } from "./alarm.ts";
import { dial } from "./dial.ts";

export interface LiveClient {
  readonly client: Client;
  /** Resolves once the visit has ended and its socket has closed, with the last fault of a socket if there was one. */
  readonly ended: Promise<Error | undefined>;
  leave(): void;
}

/** `look` is called after each advance. */
export function runClient(visit: Omit<Visit, "dial">, look: (client: Client) => void): LiveClient {
  const { promise: ended, resolve, reject } = Promise.withResolvers<Error | undefined>(), alarm = createAlarm(advance);
  let sockets = 0, fault: Error | undefined;

  const dialAndWake: Dial = (url, { opened, received, closed }) => {
    sockets++;
    return dial(url, {
      opened: () => (opened(), advance()),
      received: (text) => (received(text), advance()),
      closed: () => (sockets--, closed(), advance()),
    }, (error) => fault = error);
  };
  const client = createClient({ ...visit, dial: dialAndWake });

  function advance(): void {
    try {
      client.advance(performance.now());
      look(client);
    } catch (error) {
      client.leave();
      reject(error);
    }
    if (client.line.kind !== "closed") return alarm.ringBy(client.wakeMs());
    alarm.cancel();
    if (sockets === 0) resolve(fault);
  }

  alarm.ringBy(0);
  return { client, ended, leave: () => (client.leave(), advance()) };
}
