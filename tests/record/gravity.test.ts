import assert from "node:assert/strict";
import { MODES } from "../../src/modes/list.ts";
import { LIMITS, withoutGravity } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { writeGame } from "../../src/record/write.ts";
import { nextChangeMs } from "../../src/sim/step.ts";
import { cellsAt, type GameFile, playerAt, range, solo, stateAt, taps, timesOf } from "../support/games.ts";

function weightless(...file: Parameters<typeof solo>): GameFile {
  return { ...solo(...file), gravity: false };
}

for (const { id } of MODES) {
  Deno.test(`${id}: without gravity nothing moves or ends by itself, even at level 20`, () => {
    const file = weightless(id, { options: { level: 20 } });
    assert.deepEqual({ ...stateAt(file, 130_000), ms: 0, hash: "" }, { ...stateAt(file, 0), hash: "" });
  });

  Deno.test(`${id}: without gravity a tap of soft drop moves one row, and hard drop locks`, () => {
    const file = weightless(id, { inputs: taps("soft hard", 10, 1000) });
    assert.equal(cellsAt(file, 1000)[0][1], cellsAt(file, 0)[0][1] - 1);
    assert.deepEqual(timesOf(file, "lock"), [1010]);
  });

  Deno.test(`${id}: whenever soft drop is let go, the piece then stays for longer than a game can last`, () => {
    for (const heldMs of range(60, 1)) {
      const game = readGame(weightless(id, { handling: { softFactor: 37 }, inputs: taps("+soft -soft", 0, heldMs) }));
      assert.ok(nextChangeMs(runGame(game), game.rules) > LIMITS.untilMs, `held for ${heldMs} ms`);
    }
  });
}

Deno.test("without gravity, held soft drop has the speed that it has at level 1", () => {
  for (const mode of ["fruit", "can", "marathon"]) {
    const parts = { inputs: taps("+soft", 1), until: 300 };
    const falls = timesOf(weightless(mode, { ...parts, options: { level: 20 } }), "fall");
    assert.deepEqual(falls, timesOf(solo(mode, parts), "fall"), mode);
  }
});

Deno.test("without gravity a modern piece rests for ever, also under instant soft drop", () => {
  const file = weightless("marathon", { queue: ["I"], handling: { softFactor: "instant" }, inputs: taps("+soft") });
  assert.deepEqual([cellsAt(file, 0)[0][1], playerAt(file, 60_000).pieces], [0, 0]);
});

Deno.test("gravity is on unless the file says otherwise, and off is written and read back", () => {
  const game = readGame({ mode: "fruit" });
  assert.equal(game.gravity, true);
  assert.equal(readGame(JSON.parse(writeGame(withoutGravity(game)))).gravity, false);
});
