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

/** A thread's questions are numbered on from one bot to the next by this much, so that a late answer is known. */
const IDS_A_BOT = 2 ** 32;
const MOST_IDLE = 2;

/** Makes such bots, each in the thread of one that has quit if there is any. An ended thread leaves memory behind. */
export function threadedBots(workers: Workers): () => Bot {
  const idle: Bot[] = [];
  let made = 0;

  function takeThread(): Bot {
    while (idle.at(-1)?.reply?.kind === "error") idle.pop()!.quit();
    return idle.pop() ?? threadedBot(workers);
  }

  return () => {
    const firstId = IDS_A_BOT * made++;
    let thread: Bot | undefined, hasQuit = false;
    const ownThread = (): Bot | undefined => hasQuit ? undefined : thread ??= takeThread();
    queueMicrotask(ownThread); // A new round is made just before the last one's bots quit.
    return {
      tell(message): void {
        ownThread()?.tell(message.kind === "suggest" ? { ...message, id: firstId + message.id } : message);
      },
      get reply(): BotReply | undefined {
        const reply = thread?.reply;
        if (reply?.kind !== "suggestion") return reply;
        return reply.id < firstId ? undefined : { ...reply, id: reply.id - firstId };
      },
      quit(): void {
        thread?.tell({ kind: "stop" });
        if (thread) idle.push(thread);
        if (idle.length > MOST_IDLE) idle.shift()!.quit();
        [thread, hasQuit] = [undefined, true];
      },
    };
  };
}
