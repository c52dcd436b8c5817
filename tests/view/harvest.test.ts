import assert from "node:assert/strict";
import { runGame } from "../../src/match/run.ts";
import { readGame } from "../../src/record/read.ts";
import { landed } from "../../src/sim/piece.ts";
import { forecast } from "../../src/view/flat/forecast.ts";
import { repeat, taps, versus } from "../support/games.ts";
import { startApp } from "../support/pretend_desktop.ts";
import { findWords } from "../support/scene_text.ts";

const TWO_STEPS = {
  mode: "harvest",
  players: [{ board: ["gbb....", "baa.#.."], queue: [{ shape: "L", fruits: "pao" }] }],
};

Deno.test("the forecast names each step's cells where they stand now, and changes nothing", () => {
  const game = readGame(TWO_STEPS), [{ well, piece }] = runGame(game).players, before = well.cells.slice();
  assert.deepEqual(forecast(game.rules, well, landed(well, piece!)), [[1, 2, 3, 4], [0, 8, 9]]);
  assert.deepEqual(well.cells, before);
});

Deno.test("the landing outline gives the length of the chain only where the piece would set it off", () => {
  const game = startApp({ file: TWO_STEPS });
  assert.ok(findWords(game.picture(), "×2"));
  game.tap("ArrowRight");
  assert.ok(!findWords(game.picture(), "×2"));
});

Deno.test("the seconds until the floor rises count down from twelve", () => {
  const seat = { queue: repeat(120, { shape: "I", fruits: "aaa" }), inputs: taps("hard ".repeat(107), 0, 1000) };
  const game = startApp({ file: versus("harvest", seat, seat, 107_000) });
  assert.ok(!findWords(game.picture(), "Floor rises"));
  for (const seconds of [12, 11]) {
    game.wait(1100);
    assert.ok(findWords(game.picture(), `Floor rises in ${seconds}`));
  }
});
