/** The thread in which one bot thinks. */
import { setImmediate } from "node:timers";
import type { BotMessage, BotReply } from "../../bots/bot.ts";
import { slicedEngine } from "../../bots/engines/sliced.ts";
import { connect } from "./workers/connect.ts";

const game = connect<BotMessage, BotReply>(slicedEngine((reply) => game.post(reply), setImmediate));
