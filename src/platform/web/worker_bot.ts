import type { Bot, BotReply } from "../../bots/bot.ts";

/** A bot in a thread of its own, so that neither a frame nor another bot waits for it. */
export function workerBot(wake: () => void): Bot {
  const worker = new Worker(new URL("./bot_worker.ts", import.meta.url), { type: "module" });
  const bot: Bot & { reply?: BotReply } = {
    tell: (message) => worker.postMessage(message),
    quit: () => worker.terminate(),
  };

  function hear(reply: BotReply): void {
    // Before and after, so that the app takes the reply as made now.
    wake();
    bot.reply = reply;
    wake();
  }

  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ kind: "error", cause: event.message ?? "its worker cannot be loaded" });
  };
  return bot;
}
