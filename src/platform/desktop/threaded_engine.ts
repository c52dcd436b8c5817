import type { Bot, BotReply } from "../../bots/bot.ts";
import type { GameKind } from "../../bots/tbp/rules.ts";
import type { EngineCommand } from "../tbp/program.ts";
import type { FromEngineWorker, ToEngineWorker } from "./engine_worker.ts";
import type { Workers } from "./workers/workers.ts";

/** An outside engine, started at once so that it can get ready during the countdown. */
export function threadedEngine(workers: Workers, engine: EngineCommand, { mode, options }: GameKind): Bot {
  const link = workers.start<ToEngineWorker, FromEngineWorker>(
    new URL("./engine_worker.ts", import.meta.url),
    (reply) => reply === "gone" ? link.close() : bot.reply = reply,
    ({ message }) => bot.reply = { kind: "error", cause: message },
  );
  link.post({ kind: "launch", engine, mode: mode.id, options });
  const bot: Bot & { reply?: BotReply } = {
    ignoresFall: true,
    tell: link.post,
    quit: () => link.post({ kind: "quit" }),
  };
  return bot;
}
