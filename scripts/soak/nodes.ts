/** Real nodes are killed or frozen under live rounds, with a real PostgreSQL and Redis. Linux only. */
import assert from "node:assert/strict";
import { VERSUS_RULES } from "../../src/net/leaderboard.ts";
import { below, createRandom } from "../../src/sim/random.ts";
import { type NodeFault, surviveFault } from "../../tests/system/support/node_fault.ts";
import { startPostgres, startRedis } from "../../tests/system/support/stores.ts";
import type { Part } from "./part.ts";

const BACK_WITHIN_MS = 10_000;

export const PART: Part<NodeFault> = {
  cases: (games) => Math.ceil(games / 10_000),
  /** From the countdown to just after the end, where a result is on its way. Every third is near the end. */
  draw(seed): NodeFault {
    const random = createRandom(seed, 0), roundMs = 2000 + below(random, 6000);
    const atMs = seed % 3 === 0 ? roundMs - 100 + below(random, 400) : below(random, roundMs + 1000) - 1000;
    return {
      kind: seed % 2 ? "freeze" : "kill",
      rules: VERSUS_RULES[below(random, VERSUS_RULES.length)],
      atMs,
      roundMs,
    };
  },
  async check(fault): Promise<string[]> {
    await using postgres = await startPostgres(), redis = await startRedis();
    const backMs = await surviveFault(fault, await postgres.newDatabase(), redis.url);
    assert.ok(backMs < BACK_WITHIN_MS, `the players were back after ${backMs} ms`);
    return [fault.kind, `${fault.kind}: back within ${Math.ceil(backMs / 1000)} s`];
  },
};
