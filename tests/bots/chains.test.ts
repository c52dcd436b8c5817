import assert from "node:assert/strict";
import * as fc from "fast-check";
import { heapOf, runChain } from "../../src/bots/engines/chainer/heap.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import { readGame } from "../../src/record/read.ts";
import { createRandom, pick } from "../../src/sim/random.ts";
import { startMatch } from "../../src/sim/start.ts";
import type { Match } from "../../src/sim/state.ts";
import { removeCells } from "../../src/sim/well.ts";
import { fly } from "./flight.ts";

Deno.test("a bot foresees Harvest's chains, stones and attack just as the game plays them", async () => {
  const game = readGame({ mode: "harvest" }), { rules } = game, lengths = new Set<number>();
  const foresees = fc.property(fc.nat(), (seed) => {
    const [player] = startMatch(rules, game).players, { well } = player, random = createRandom(seed, 0);
    // The shape's letter stands for any cell that never goes, so the well is never emptied.
    well.cells.forEach((_, i) => well.cells[i] = pick(random, i === 0 ? "I" : "gabpogabpo#=").charCodeAt(0));
    const heap = heapOf(well), foreseen = runChain(heap), played = { steps: 0, fruit: 0, attack: 0 };
    for (let marks; (marks = rules.mark(well)).cells.length > 0;) {
      removeCells(well, marks.cells);
      played.fruit += new Set(marks.runs.flat()).size;
      played.attack += rules.award(player, { marks, step: ++played.steps, spin: "none" }).attack;
    }
    assert.deepEqual([foreseen, heap], [played, heapOf(well)]);
    lengths.add(played.steps);
  });
  await fc.assert(foresees, { seed: 1, numRuns: 200 });
  assert.ok(lengths.has(4));
});

Deno.test("the strongest bot lays a long chain and uses the hold, where the weakest bursts as it goes", () => {
  const game = readGame({ mode: "harvest", seed: 99 });
  const [weak, strong] = [1, 5].map((strength) =>
    selfPlay(game, { strengths: [strength], pieces: 50 }).match.players[0]
  );
  assert.ok(strong.longestChain >= 8 && strong.hold && !strong.outcome);
  assert.ok(weak.longestChain <= 4 && weak.score > 0 && !weak.outcome);
});

Deno.test("a bot keeps a half-laid chain, unless it has garbage to cancel", () => {
  const attackWith = (rows: number) => {
    const beforeTick = ({ players: [{ pieces, incoming, attack }] }: Match) =>
      rows > 0 && pieces === 7 && incoming.length + attack === 0 && incoming.push({ rows, readyMs: 60_000 });
    return fly({ mode: "versus", options: { rules: "harvest" }, seed: 99 }, 11, { beforeTick }).match.players[0].attack;
  };
  assert.equal(attackWith(0), 0);
  assert.ok(attackWith(6) >= 4);
});
