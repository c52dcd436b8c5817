/** What two players send in one round. Bots play it once, so that the load benchmark's own thinking costs nothing. */
import type { ClientCommand, Of } from "../src/net/messages.ts";
import { botOf, pretendRoom } from "../tests/support/pretend_room.ts";

/** One seat's messages, in order. */
export type Script = readonly Of<ClientCommand, "keys">[];

/** About 1.2 pieces and 6 presses a second. */
const HUMAN_PACE = 3;

export function scriptsFor(choice: object, seed: number): Script[] {
  const { room, network, stored, join } = pretendRoom(choice, 0, { newSeed: () => seed });
  const scripts: Script[] = [], attach = room.attach;
  room.attach = (wire, nowMs) => {
    const { receive, closed } = attach(wire, nowMs), script: Script[number][] = [];
    scripts.push(script);
    return {
      receive(text, nowMs): void {
        const { body } = JSON.parse(text);
        if (body?.kind === "keys") script.push(body);
        receive(text, nowMs);
      },
      closed,
    };
  };
  for (const _seat of [0, 1]) {
    join({ sourceFor: botOf(HUMAN_PACE), pingMs: 50 }).client.ready(true);
    network.run(1000);
  }
  network.runUntil(() => stored.length > 0);
  return scripts;
}
