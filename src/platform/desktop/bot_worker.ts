/** The thread in which one bot at a time thinks. */
import { setImmediate } from "node:timers";
import type { BotMessage, BotReply } from "../../bots/bot.ts";
import { slicedEngine } from "../../bots/engines/sliced.ts";
import { createTidier } from "./memory.ts";
import { connect } from "./workers/connect.ts";

const tell = slicedEngine((reply) => game.post(reply), setImmediate), tidy = createTidier();

const game = connect<BotMessage, BotReply>((message) => {
  tell(message);
  if (message.kind === "play") tidy(); // No answer is awaited just then.
});
