/** The thread in which a server's bots think, a slice each in turn. */
import { setImmediate } from "node:timers";
import { createEngine, type Engine } from "../../bots/engines/engine.ts";
import { connect } from "../desktop/workers/connect.ts";
import type { FromPool, ToPool } from "./bot_pool.ts";

const engines = new Map<number, Engine>();
/** Those that may have more to think about, in the order of their turns. */
const queue = new Set<number>();
let thinking = false;

function think(): void {
  const [id] = queue;
  queue.delete(id);
  if (engines.get(id)?.think()) queue.add(id);
  thinking = queue.size > 0;
  if (thinking) setImmediate(think);
}

const server = connect<ToPool, FromPool>(({ id, message }) => {
  if (message === "quit") return void engines.delete(id);
  if (!engines.has(id)) engines.set(id, createEngine((reply) => server.post({ id, reply })));
  engines.get(id)!.tell(message);
  queue.add(id);
  if (!thinking) think();
});
