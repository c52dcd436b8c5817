/** deno task measure-fairness: rounds between equal bots, one on a line of 20 ms and one of 200 ms. */
import type { ChoiceOption } from "../src/modes/mode.ts";
import { VERSUS } from "../src/modes/versus.ts";
import { botOf, pretendRoom } from "../tests/support/pretend_room.ts";

const ROUNDS = 100, MOST_WINS = 60, STRENGTH = 3;
const TWO_HOURS_MS = 2 * 60 * 60 * 1000;

/** The winner's round trip, or undefined for a draw. The two change seats from one seed to the next. */
function winningPing(rules: unknown, seed: number): number | undefined {
  const { network, join, stored } = pretendRoom({ options: { rules, rounds: 1 } }, seed);
  const pings = seed % 2 === 0 ? [20, 200] : [200, 20];
  for (const pingMs of pings) {
    join({ pingMs, sourceFor: botOf(STRENGTH) }).client.ready(true);
    network.run(1000);
  }
  network.runUntil(() => stored.length > 0, TWO_HOURS_MS);
  const { winner } = stored[0].match;
  return typeof winner === "number" ? pings[winner] : undefined;
}

for (const rules of (VERSUS.options.rules as ChoiceOption).choices) {
  const winners = Array.from({ length: ROUNDS }, (_, seed) => winningPing(rules, seed));
  const [quick, slow] = [20, 200].map((ping) => winners.filter((winner) => winner === ping).length);
  console.log(`${rules}: of ${ROUNDS} rounds, 20 ms won ${quick} and 200 ms won ${slow}`);
  if (Math.max(quick, slow) > MOST_WINS) Deno.exitCode = 1;
}
