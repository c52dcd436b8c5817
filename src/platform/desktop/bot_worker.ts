/** The thread in which one bot thinks. It reads its messages between slices of thought, so that it can be cancelled. */
import { setImmediate } from "node:timers";
import type { BotMessage, BotReply } from "../../bots/bot.ts";
import { createEngine } from "../../bots/engines/engine.ts";
import { connect } from "./workers/connect.ts";

let thinking = false;

function think(): void {
  thinking = engine.think();
  if (thinking) setImmediate(think);
}

const engine = createEngine((reply) => game.post(reply));
const game = connect<BotMessage, BotReply>((message) => {
  engine.tell(message);
  if (!thinking) think();
});
