/** A whole server, as `serve` runs it and as the game does for the local network. */
import type * as http from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameChoice } from "../../net/lobby.ts";
import { isEveryAddress, isLoopback, localAddress, LOOPBACK, originOf } from "../network/addresses.ts";
import { announce } from "../network/announce.ts";
import { alone } from "./alone.ts";
import { createBotPool } from "./bot_pool.ts";
import type { Directory } from "./directory.ts";
import { createGate } from "./gate.ts";
import { type Endpoint, listen } from "./listener.ts";
import type { Log } from "./log.ts";
import { createMetrics } from "./metrics.ts";
import { senderOf } from "./requests.ts";
import { createRooms } from "./rooms.ts";
import { createRoutes } from "./routes/routes.ts";
import { createSecureTwin } from "./secure_twin.ts";
import type { Services } from "./services.ts";
import { createSockets } from "./sockets.ts";
import { createKeeper, type Keeper } from "./store/keeper.ts";

export interface ServerPlan extends Pick<Services, "limits" | "database" | "log" | "seed"> {
  /** For one of several nodes. */
  joinCluster?(keeper: Keeper, log: Log): Promise<Directory>;
}

export interface Server {
  /** One that others can reach, even if it listens on every address. */
  readonly address: string;
  /** Answers with the code. */
  createRoom(choice: GameChoice): Promise<string>;
  /** Starts no more rounds, and resolves once those in play have finished. A node also waits until Redis has them. */
  drain(): Promise<void>;
  /** Sends everyone away, stops listening, and closes the database. Rejects if any finished round is lost by it. */
  close(): Promise<void>;
}

export const USUAL_PORT = 7447;
const LOOK_MS = 50;

export async function startServer(endpoint: Endpoint, given: ServerPlan): Promise<Server> {
  const log: Log = (event, details) => {
    metrics.countEvent(event);
    given.log(event, details);
  };
  const gate = createGate(given.limits, log), bots = createBotPool(), keeper = createKeeper(given.database, log);
  const metrics = createMetrics({
    rooms: () => rooms.all().length,
    connections: gate.connections.taken,
    bots: bots.size,
    messages: () => sockets.messagesHeard(),
  });
  const directory = await given.joinCluster?.(keeper, log) ?? alone(keeper);
  const services = { ...given, gate, bots, keeper, directory, log };
  const rooms = createRooms(services), sockets = createSockets(rooms, services);

  const listeners: http.Server[] = [];
  async function open(where: Endpoint): Promise<AddressInfo> {
    const listener = await listen(where, given.limits);
    listener.on("request", (request, response) => routes(request, response));
    listener.on("upgrade", (request, ...rest) => sockets.upgrade(request, ...rest, senderOf(request, where.proxies)));
    listener.on("error", ({ message }) => log("cannotAccept", { cause: message }));
    listeners.push(listener);
    return listener.address() as AddressInfo;
  }

  const { address: bound, port } = await open(endpoint), secure = endpoint.tls !== undefined;
  const address = isEveryAddress(bound) ? localAddress() ?? LOOPBACK : bound;
  const twin = secure || isLoopback(bound) ? undefined : createSecureTwin({ ...endpoint, port }, address, open);
  const routes = createRoutes(rooms, services, metrics, endpoint.proxies, twin);
  const stopAnnouncing = isLoopback(address) ? undefined : announce(
    { address, port, secure },
    () => rooms.all().filter(({ plan }) => !plan.contest),
    ({ message }) => log("cannotAnnounce", { cause: message }),
  );

  return {
    address: originOf(address, port, secure),
    createRoom: async (choice) => (await rooms.create({ choice }, LOOPBACK)).plan.code,
    async drain(): Promise<void> {
      await rooms.drain();
      while (directory.unsafeRounds() > 0) await sleep(LOOK_MS);
    },
    async close(): Promise<void> {
      for (const listener of listeners) listener.close();
      for (const room of rooms.all()) room.stop();
      const [lost] = await Promise.all([directory.close().finally(sockets.close), stopAnnouncing?.()]);
      for (const listener of listeners) listener.closeAllConnections();
      bots.close();
      await given.database.close();
      if (lost > 0) throw new Error(`${lost} finished rounds could not be written`);
    },
  };
}
