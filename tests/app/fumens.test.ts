import assert from "node:assert/strict";
import { readFumen } from "../../src/record/fumen.ts";
import { type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";

function playFumen(text: string, plan: Plan = {}): Pretend {
  const fumen = readFumen(text);
  return startApp({ play: fumen.page(0).game, fumen, ...plan });
}

/** The board that five drops make, after each of three restarts. */
function tries(game: Pretend): string[] {
  return [1, 2, 3].map(() => {
    game.tap("KeyR Space Space Space Space Space Escape");
    return game.stored().player.board.join();
  });
}

Deno.test("a fumen is dealt afresh after its queue at each restart, unless a seed was given", () => {
  assert.equal(new Set(tries(playFumen("v115@vhAAgH"))).size, 3);
  assert.equal(new Set(tries(playFumen("v115@vhAAgH", { seed: 7 }))).size, 1);
  const game = playFumen("v115@9gI8AeI8AeI8AeI8KepIJ");
  game.tap("KeyR Space Escape");
  assert.equal(game.stored().player.board[0], "...IIII...");
});

Deno.test("the hint stays on across a restart", () => {
  const game = playFumen("v115@vhAAgH");
  game.tap("KeyH KeyR Escape");
  assert(game.shows("Hide the hint"));
});
