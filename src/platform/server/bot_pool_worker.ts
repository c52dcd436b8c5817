/** The thread in which a server's bots think, a slice each in turn. */
import { setImmediate } from "node:timers";
import type { BotMessage } from "../../bots/bot.ts";
import { slicedEngine } from "../../bots/engines/sliced.ts";
import { connect } from "../desktop/workers/connect.ts";
import type { FromPool, ToPool } from "./bot_pool.ts";

const engines = new Map<number, (message: BotMessage) => void>();

const server = connect<ToPool, FromPool>(({ id, message }) => {
  if (message === "quit") {
    engines.get(id)?.({ kind: "stop" });
    engines.delete(id);
  } else {
    if (!engines.has(id)) engines.set(id, slicedEngine((reply) => server.post({ id, reply }), setImmediate));
    engines.get(id)!(message);
  }
});
