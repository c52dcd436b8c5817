/** The bots of every room think in one other thread, so that many of them slow only each other. */
import type { Bot, BotMessage, BotReply } from "../../bots/bot.ts";
import { createWorkers, type WorkerLink } from "../desktop/workers/workers.ts";

export interface ToPool {
  readonly id: number;
  readonly message: BotMessage | "quit";
}

export interface FromPool {
  readonly id: number;
  readonly reply: BotReply;
}

export interface BotPool {
  newBot(): Bot;
  size(): number;
  close(): void;
}

export function createBotPool(): BotPool {
  const listeners = new Map<number, (reply: BotReply) => void>();
  let thread: WorkerLink<ToPool> | undefined, lastId = 0;

  function startThread(): WorkerLink<ToPool> {
    return createWorkers().start<ToPool, FromPool>(
      new URL("./bot_pool_worker.ts", import.meta.url),
      ({ id, reply }) => listeners.get(id)?.(reply),
      ({ message }) => {
        thread = undefined;
        for (const hear of [...listeners.values()]) hear({ kind: "error", cause: message });
      },
    );
  }

  return {
    newBot(): Bot {
      const id = ++lastId, link = thread ??= startThread();
      const bot: Bot & { reply?: BotReply } = {
        tell: (message) => link.post({ id, message }),
        quit(): void {
          listeners.delete(id);
          link.post({ id, message: "quit" });
        },
      };
      listeners.set(id, (reply) => bot.reply = reply);
      return bot;
    },
    size: () => listeners.size,
    close: () => thread?.close(),
  };
}
