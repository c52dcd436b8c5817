/** An engine for a thread. It gives way between slices of thought, so that it can be cancelled and others get a turn. */
import type { BotMessage, BotReply } from "../bot.ts";
import { createEngine } from "./engine.ts";

/** `later` must let waiting messages in first. A fault ends this bot alone, which then hears nothing more. */
export function slicedEngine(
  reply: (reply: BotReply) => void,
  later: (work: () => void) => void,
): (message: BotMessage) => void {
  const engine = createEngine(reply);
  let isThinking = false, hasFailed = false;

  function attempt(work: () => void): void {
    if (hasFailed) return;
    try {
      work();
    } catch (error) {
      hasFailed = true;
      reply({ kind: "error", cause: error instanceof Error ? error.message : String(error) });
    }
  }

  function think(): void {
    isThinking = engine.think();
    if (isThinking) later(() => attempt(think));
  }

  return (message) =>
    attempt(() => {
      engine.tell(message);
      if (!isThinking) think();
    });
}
