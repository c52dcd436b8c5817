import assert from "node:assert/strict";

import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { overlap } from "../../src/scene/scene.ts";
import { placed, repeat, solo } from "../support/games.ts";
import { startApp } from "../support/pretend_desktop.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";
import { findWords, quadsOf } from "../support/scene_text.ts";

/** Four rows are cleared under a stack that is left this high. */
function cleared(height: number, callouts = true) {
  const board = [...repeat(height, ".########."), ...repeat(4, ".#########")];
  const file = solo("marathon", { board, queue: [placed("I", [0, 10], 1), "T"] });
  const game = startApp({ file, settings: { ...DEFAULT_SETTINGS, look: { ...DEFAULT_SETTINGS.look, callouts } } });
  game.tap("Space");
  game.wait(150);
  return findWords(game.picture(), "Quad");
}

Deno.test("a call-out keeps off the rows where the next piece comes and where it would land", () => {
  const yOf = (row: number) => 560 - 25 * row;
  for (const height of [1, 5, 9, 13, 15]) {
    const { y } = cleared(height)!;
    assert(y > yOf(18) && (y < yOf(height + 2) || y > yOf(height)), `over ${height} rows it is at ${y}`);
  }
});

Deno.test("call-outs can be turned off", () => {
  assert.equal(cleared(3, false), undefined);
});

/** Each frame of each puzzle's solution, and of a bot's game of Harvest. */
function* framesOfClears() {
  const harvest = RECORDED_GAMES.find(({ name }) => name === "harvest")!.game;
  const solutions = PUZZLES.map(({ game }) => ({ ...game, inputs: game.puzzle!.solution! }));
  for (const watch of [harvest, ...solutions]) {
    const until = Math.min(8000, watch.inputs.at(-1)!.ms + 2500),
      game = startApp({ watch: { ...watch, until }, framesPerSecond: 0.01 });
    for (let ms = 0; ms < until; ms += 90) {
      game.wait(90);
      yield game.picture();
    }
  }
}

Deno.test("no call-out is printed over other words", () => {
  let seen = 0;
  for (const { runs } of framesOfClears()) {
    const texts = runs.filter((run) => "box" in run);
    for (const callout of texts.filter(({ words }) => /^(\+\d|Chain|Level \d|All clear)/.test(words))) {
      seen++;
      assert.deepEqual(texts.filter(({ box }) => box !== callout.box && overlap(box, callout.box)), []);
    }
  }
  assert(seen > 200);
});

Deno.test("a burst grows along a chain, and with reduced motion nothing flies", () => {
  const quadsAt = (board: string[], ms: number, reducedMotion = false) => {
    const settings = { ...DEFAULT_SETTINGS, look: { ...DEFAULT_SETTINGS.look, reducedMotion } };
    const game = startApp({ file: solo("fruit", { board, queue: [placed("I", [7, 12], 0, "gabp")] }), settings });
    game.tap("Space");
    game.wait(ms);
    const during = quadsOf(game.picture().layers).length;
    game.wait(1000);
    return during - quadsOf(game.picture().layers).length;
  };
  const chain = ["..b.......", "bba.......", "gggaa....."], lettering = 30;
  assert(quadsAt(chain, 980) > 1.3 * quadsAt(["ggg......."], 580));
  assert(quadsAt(chain, 980, true) < lettering);
});

Deno.test("a player who is beaten in versus is knocked out, and then the picture rests", () => {
  const game = startApp({ mode: "versus" });
  for (let drops = 0; drops < 30 && !game.shows("K.O."); drops++) game.tap("Space");
  assert(game.shows("K.O."));
  game.wait(4000);
  assert(!game.shows("K.O.") && !game.app.needsFrame());
});
