/** The thread in which one bot thinks. It reads its messages between slices of thought, so that it can be cancelled. */
import type { BotMessage } from "../../bots/bot.ts";
import { createEngine } from "../../bots/engines/engine.ts";

const engine = createEngine((reply) => postMessage(reply));
/** A message to oneself yields without the 4 ms that a timer would wait. */
const { port1, port2 } = new MessageChannel();
let thinking = false;

function think(): void {
  thinking = engine.think();
  if (thinking) port2.postMessage("think");
}

port1.onmessage = think;
onmessage = ({ data }: MessageEvent<BotMessage>) => {
  engine.tell(data);
  if (!thinking) think();
};
