/** A quick form of scripts/review/measure.ts. */
import assert from "node:assert/strict";
import { gameOf } from "../../scripts/bot_games.ts";
import { botGame, gradeMisdrops } from "../../scripts/review/misdrops.ts";
import { accuracyOf, isAtLeast } from "../../src/review/grades.ts";
import { reviewSeat } from "../../src/review/review.ts";

for (const [mode, pieces] of Object.entries({ classic: 40, marathon: 30, fruit: 40, harvest: 30, box: 25 })) {
  Deno.test(`${mode}: accuracy rises with strength, and nine misdrops in ten are mistakes`, () => {
    const games = [1, 3, 5].map((strength) => botGame(gameOf(mode, {}, 1), strength, pieces));
    const [weak, middling, strong] = games.map((game) => accuracyOf([...reviewSeat(game, 0)]));
    assert(weak < middling && middling <= strong && weak < strong - 5, `${weak}, ${middling}, ${strong}`);

    const misdrops = games.slice(1).flatMap((game) => gradeMisdrops(game, 2)),
      caught = misdrops.filter(({ grade }) => isAtLeast(grade, "mistake"));
    assert(misdrops.length > 2 && caught.length >= 0.9 * misdrops.length, `${caught.length} of ${misdrops.length}`);
    assert(caught.some(({ better }) => better!.reason.kind === (mode === "harvest" ? "breaks-chain" : "covers")));
  });
}
