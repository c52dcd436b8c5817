/** A server inside the game, for the local network. Its rounds last as long as it does: players keep their own. */
import type { Link } from "../../../net/link.ts";
import type { GameChoice } from "../../../net/lobby.ts";
import { EVERY_ADDRESS } from "../../network/addresses.ts";
import { limitsWith } from "../../server/limits.ts";
import { type Server, startServer, USUAL_PORT } from "../../server/server.ts";
import { IN_MEMORY, openSqlite } from "../../server/store/sqlite.ts";

export interface Hosting {
  readonly link: Link;
  stop(): Promise<void>;
}

/** Nobody else may make a room on a player's machine. */
const LIMITS = { ...limitsWith(), "max-rooms": 1 };

function unlogged(): void {}

export async function host(choice: GameChoice): Promise<Hosting> {
  const database = await openSqlite(IN_MEMORY);
  const startOn = (port: number): Promise<Server> =>
    startServer({ host: EVERY_ADDRESS, port, proxies: [] }, { limits: LIMITS, database, log: unlogged });
  // The usual port first, as that is the one that a firewall may have been opened for.
  const server = await startOn(USUAL_PORT).catch(() => startOn(0));
  return {
    link: { address: server.address, code: await server.createRoom(choice) },
    stop: server.close,
  };
}
