import type { Bot, BotMessage, BotReply } from "../../bots/bot.ts";
import type { Workers } from "./workers/workers.ts";

/** A bot in a thread of its own, so that neither a frame nor another bot waits for it. */
export function threadedBot(workers: Workers, url = new URL("./bot_worker.ts", import.meta.url)): Bot {
  const link = workers.start<BotMessage, BotReply>(
    url,
    (reply) => bot.reply = reply,
    ({ message }) => bot.reply = { kind: "error", cause: message },
  );
  const bot: Bot & { reply?: BotReply } = { tell: link.post, quit: link.close };
  return bot;
}
