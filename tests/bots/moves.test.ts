import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bitShapesFor, boardOf } from "../../src/bots/engines/modern/bit_rows.ts";
import { findMoves, MOST_MOVES, moveOf, moveSpin, pieceOf, SPINS } from "../../src/bots/engines/modern/moves.ts";
import { perft } from "../../src/bots/engines/modern/perft.ts";
import { readQueue } from "../../src/cli/perft.ts";
import { defaultsOf } from "../../src/modes/mode.ts";
import { CUSTOM_OPTIONS } from "../../src/modes/parts/custom.ts";
import { modernRules } from "../../src/modes/parts/modern.ts";
import { BadInput } from "../../src/record/bad_input.ts";
import { fits, landed } from "../../src/sim/piece.ts";
import { cellsName, referencePlacements, ruggedWell } from "./reference.ts";

Deno.test("perft gives the known counts", () => {
  const counts = ["I", "IO", "IOL", "IOLJ", "IOLJS"].map((queue) => perft([...queue]));
  assert.deepEqual(counts, [17, 153, 5_266, 188_374, 3_497_187]);
});

Deno.test("a perft queue may be in any case, but not empty, too long or of other letters", () => {
  assert.deepEqual(readQueue("iOl"), ["I", "O", "L"]);
  for (const queue of ["", "IOX", "I O", "IOLJSZTI", "ı", "I\n"]) assert.throws(() => readQueue(queue), BadInput);
});

Deno.test("bit rows find the placements and spins that a plain search finds, under any custom rules", async () => {
  const moves = new Int32Array(MOST_MOVES);
  const cases = fc.record({
    seed: fc.nat(),
    height: fc.oneof(fc.integer({ min: 0, max: 24 }), fc.integer({ min: 0, max: 40 })),
    custom: fc.record({
      width: fc.integer({ min: 4, max: 12 }),
      rotation: fc.constantFrom("srs", "srs+"),
      spins: fc.constantFrom("t", "all"),
    }),
    name: fc.constantFrom(..."IOTTTLJSZ"),
    halfTurns: fc.boolean(),
    fallen: fc.boolean(),
  });
  const agree = fc.property(cases, ({ seed, height, custom, name, halfTurns, fallen }) => {
    const modern = modernRules(1, { ...defaultsOf(CUSTOM_OPTIONS), ...custom });
    const rules = { ...modern, actions: modern.actions.filter((action) => halfTurns || action !== "flip") };
    const well = ruggedWell(rules.size, seed, height), shape = bitShapesFor(rules.turning!)[name];
    const spawned = rules.place(well, shape.shape, name.repeat(4), 0)!;
    fc.pre(fits(well, spawned));
    const start = fallen ? landed(well, spawned) : spawned;
    const found = [...moves.subarray(0, findMoves(boardOf(well), shape, moveOf(start), halfTurns, moves))];
    assert.deepEqual(
      found.map((move) => `${cellsName(pieceOf(shape, move))} ${SPINS[moveSpin(move)]}`).sort(),
      [...referencePlacements(rules, well, start)].map(([cells, { spin }]) => `${cells} ${spin}`).sort(),
    );
  });
  await fc.assert(agree, { seed: 1, numRuns: 800 });
});
