import assert from "node:assert/strict";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { placed, repeat, solo } from "../support/games.ts";
import { startApp } from "../support/pretend_desktop.ts";
import { findWords } from "../support/scene_text.ts";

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
