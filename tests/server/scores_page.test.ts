import assert from "node:assert/strict";
import type { Leaderboard } from "../../src/net/leaderboard.ts";
import { scoresPage } from "../../src/platform/site/scores_page.ts";
import { ENGLISH } from "../../src/text/english.ts";

function pageOf(leaderboard: Leaderboard, name = "Ann") {
  const rows = [{ rank: 1, name, score: 1500, ms: 61_234, game: "a" }];
  return String(scoresPage(new Map(), { leaderboard, bots: false, page: 1 }, rows, ENGLISH));
}

Deno.test("the leaderboard's page marks the choices on show, in the way that its style looks for", () => {
  const marked = (board: Leaderboard) => [...pageOf(board).matchAll(/aria-current="true">([^<]+)/g)].map((m) => m[1]);
  assert.deepEqual(marked({ mode: "daily", date: "2020-01-07" }), ["Daily game", "2020-01-07", "People"]);
  assert.deepEqual(marked({ mode: "versus", rules: "modern" }), ["Versus", "Modern"]);
});

Deno.test("the leaderboard's page shows a name as it was typed, and a time where the mode goes by time", () => {
  assert.match(pageOf({ mode: "sprint" }, '<b>&"x'), /<bdi>&lt;b&gt;&amp;&quot;x<\/bdi><\/td>\s*<td>1:01\.234</);
});
