/** What the parts of a server share. */
import type { BotPool } from "./bot_pool.ts";
import type { Directory } from "./directory.ts";
import type { Gate } from "./gate.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Keeper } from "./store/keeper.ts";
import type { ServerDatabase } from "./store/sql.ts";

export interface Services {
  readonly limits: Limits;
  readonly gate: Gate;
  readonly database: ServerDatabase;
  readonly keeper: Keeper;
  readonly directory: Directory;
  readonly bots: BotPool;
  readonly log: Log;
  /** Of every round. Without it, each has its own. */
  readonly seed?: number;
}
