/** An outside engine in a seat, heard on this thread. */
import type { Bot, BotReply } from "../../bots/bot.ts";
import type { GameKind } from "../../bots/tbp/rules.ts";
import { type Launcher, openFrontend, type Timing } from "./frontend.ts";

export interface EngineBot extends Bot {
  /** Whether a question of the game's is still open. */
  isThinking(): boolean;
  /** Why it forfeited, if it has. */
  readonly fault?: Error;
  /** How often the fall has put its move out of reach. */
  readonly misdrops: number;
  /** Resolves once its process has gone. */
  quit(): Promise<void>;
}

export function engineBot(
  launch: Launcher,
  game: GameKind,
  onReply: (reply: BotReply) => void,
  timing?: Timing,
): EngineBot {
  let isThinking = false;

  function reply(reply: BotReply): void {
    isThinking = false;
    onReply(bot.reply = reply);
  }

  const frontend = openFrontend(launch, game, {
    answer(id, plan, isMisdrop): void {
      if (isMisdrop) bot.misdrops++;
      reply({ kind: "suggestion", id, plan });
    },
    forfeit: (error) => reply({ kind: "error", cause: (bot.fault = error).message }),
  }, timing);
  const bot: EngineBot & { reply?: BotReply; fault?: Error; misdrops: number } = {
    ignoresFall: true,
    misdrops: 0,
    isThinking: () => isThinking,
    tell(message): void {
      isThinking = message.kind === "suggest" && !bot.fault;
      frontend.tell(message);
    },
    quit: frontend.quit,
  };
  return bot;
}
