import assert from "node:assert/strict";
import * as fc from "fast-check";
import { between } from "../../src/match/inputs.ts";
import { createPlayedKeys } from "../../src/net/room/played_keys.ts";
import { LONGEST_ROUND_MS } from "../../src/net/timing.ts";

const ACTIONS = ["left", "right", "hard", "charge", "resign"] as const;

Deno.test("any stretch of a board's played keys comes back as it went in", () => {
  const ms = fc.oneof(fc.nat(20), fc.nat(LONGEST_ROUND_MS));
  const input = fc.record({ ms, seat: fc.constant(3), action: fc.constantFrom(...ACTIONS), down: fc.boolean() });
  fc.assert(
    fc.property(fc.array(input), ms, fc.oneof(ms, fc.constant(Infinity)), (unsorted, afterMs, untilMs) => {
      const inputs = unsorted.map((one) => ({ ...one })).sort((a, b) => a.ms - b.ms);
      const played = createPlayedKeys(3, ACTIONS);
      inputs.forEach(played.add);
      assert.equal(played.count, inputs.length);
      assert.deepEqual(played.between(afterMs, untilMs), between(inputs, afterMs, untilMs));
    }),
    { seed: 1 },
  );
});
