/** The thread in which one bot thinks. */
import type { BotMessage } from "../../bots/bot.ts";
import { slicedEngine } from "../../bots/engines/sliced.ts";

const { port1, port2 } = new MessageChannel();

/** A message to oneself yields without the 4 ms that a timer would wait. */
function later(work: () => void): void {
  port1.onmessage = work;
  port2.postMessage("think");
}

const tell = slicedEngine((reply) => postMessage(reply), later);
onmessage = ({ data }: MessageEvent<BotMessage>) => tell(data);
