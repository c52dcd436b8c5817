import assert from "node:assert/strict";
import { loadClearFinder } from "../../src/app/rounds/plugins/perfect_clears.ts";
import { readGame } from "../../src/record/read.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";

await loadClearFinder();

function watch(board: string[], queue: string, options = {}): Pretend {
  const game = startApp({ play: readGame({ mode: "marathon", options, players: [{ board, queue: [...queue] }] }) });
  game.tap("Escape");
  game.click("Show perfect clears");
  game.wait(4000);
  return game;
}

Deno.test("practice counts down to a perfect clear, and notices when it is lost and when an undo brings it back", () => {
  const game = watch(["###....###", "###....###"], "IISZSZSZ");
  assert(game.shows("Perfect clear in 2") && game.shows("The hint shows how"));
  game.tap("Space");
  assert(game.shows("Perfect clear in 1"));
  game.tap("ArrowLeft Space");
  assert(!game.shows("Perfect clear in"));
  game.tap("KeyU");
  assert(game.shows("Perfect clear in 1"));
  game.tap("Escape");
  assert(!game.shows("Perfect clear in"));
  game.click("Hide perfect clears");
  game.wait(4000);
  assert(!game.shows("Perfect clear in"));
});

Deno.test("the hint follows the perfect clear", () => {
  const game = watch(["###....###"], "SIZSZSZ");
  game.tap("KeyH");
  assert(game.shows("Hold first") && !game.shows("The hint shows how"));
  game.tap("KeyC");
  assert(game.shows("Perfect clear in 1") && !game.shows("Hold first"));
});

Deno.test("a perfect clear is sought only in the pieces that the player can see", () => {
  const seenWith = (previews: number) => watch(["###....###"], "SIZSZSZ", { previews }).shows("Perfect clear in 1");
  assert.deepEqual([0, 1].map(seenWith), [false, true]);
});
