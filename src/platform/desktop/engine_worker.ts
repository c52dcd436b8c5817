/** The thread that talks to one outside engine, as the window's own thread hears a pipe too late. */
import type { BotMessage, BotReply } from "../../bots/bot.ts";
import type { Options } from "../../modes/mode.ts";
import { chooseMode } from "../../record/choice.ts";
import { type EngineBot, engineBot } from "../tbp/engine_bot.ts";
import { type EngineCommand, launcherOf } from "../tbp/program.ts";
import { connect } from "./workers/connect.ts";

export type ToEngineWorker =
  | { readonly kind: "launch"; readonly engine: EngineCommand; readonly mode: string; readonly options: Options }
  | BotMessage
  | { readonly kind: "quit" };

/** "gone" answers "quit", once the process has. */
export type FromEngineWorker = BotReply | "gone";

let bot: EngineBot;

const game = connect<ToEngineWorker, FromEngineWorker>((message) => {
  if (message.kind === "launch") {
    const { engine, mode, options } = message;
    bot = engineBot(launcherOf(engine), { mode: chooseMode(mode), options }, game.post);
  } else if (message.kind === "quit") bot.quit().then(() => game.post("gone"));
  else bot.tell(message);
});
