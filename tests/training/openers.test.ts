/** Every dealt bag is built in the real engine, by doing what the guide shows. */
import assert from "node:assert/strict";
import { writeBoard } from "../../src/record/board_text.ts";
import { dealOpener, type OpenerDeal } from "../../src/training/deal.ts";
import { layoutsOf } from "../../src/training/layout.ts";
import { OPENERS } from "../../src/training/openers.ts";
import { trainingGame } from "../../src/training/training_game.ts";
import { startBuilding } from "./builder.ts";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const openerOf = (id: string) => OPENERS.find((opener) => opener.id === id)!;
const shapesOf = ({ game }: OpenerDeal) => game.players[0].queue!.map(({ shape }) => shape).join("");
const given = (id: string, shapes: string) => ({
  opener: openerOf(id),
  mirrored: false,
  game: trainingGame(0, [...shapes]),
});

const SPINS: Record<string, string[]> = {
  "tki": ["full 2"],
  "mko": ["full 2"],
  "dt-cannon": ["full 2", "full 3"],
  "albatross": ["full 2", "full 3"],
  "hachispin": ["full 1", "full 3"],
};

for (const opener of OPENERS) {
  Deno.test(`${opener.id}: true bags are dealt, and following the outlines pays off`, () => {
    const deals = SEEDS.map((seed) => dealOpener(opener, seed));
    for (const deal of deals) {
      for (const bag of shapesOf(deal).match(/.{7}/g)!) assert.equal([...bag].sort().join(""), "IJLOSTZ");
      const { follow, status, clears, player } = startBuilding(deal);
      follow();
      assert.equal(status(), "solved", shapesOf(deal));
      if (opener.id in SPINS) assert.deepEqual(clears, SPINS[opener.id]);
      else assert.deepEqual([writeBoard(player.well), player.lines, player.pieces], [[], 4, 10]);
    }
    assert(new Set(deals.map(shapesOf)).size === SEEDS.length);
    // The other two need the same order of pieces either way round.
    assert.equal(deals.some(({ mirrored }) => mirrored), !["mko", "dt-cannon"].includes(opener.id));
    assert.equal(shapesOf(dealOpener(opener, 3)), shapesOf(deals[3]));
  });
}

Deno.test("a diagram is ten wide, and gives each piece four cells", () => {
  for (const opener of OPENERS) {
    assert(opener.diagrams.flat().every((row) => row.length === 10), opener.id);
    assert(layoutsOf(opener, true).every(({ slots }) => slots.every(({ cells }) => cells.length === 4)), opener.id);
  }
});

const TKI_BASE = "hard cw left left left left hard right right right right hard cw right right hard hard";

Deno.test("either top of TKI 3 counts, whichever was outlined, and the outlines then follow it", () => {
  const { press, player, guide, follow, status } = startBuilding(given("tki", "ILOSZJT"));
  press(TKI_BASE);
  assert.deepEqual(guide()!.outlines[0].cells, [[5, 2], [3, 3], [4, 3], [5, 3]]);
  press("right right right right hard");
  assert.deepEqual(writeBoard(player.well), [".......J..", "L..ZZ.SJJJ", "L...ZZSSOO", "LL.IIIISOO"]);
  follow();
  assert.equal(status(), "solved");
});

Deno.test("a piece out of place is a miss, and so is a T that fills its slot before it can spin", () => {
  const astray = startBuilding(given("tki", "ILOSZJT"));
  astray.press("hard hard");
  assert.deepEqual([astray.status(), astray.seen().strayed], ["failed", "L"]);
  const early = startBuilding(given("tki", "ILTOSZJ"));
  early.press("hard cw left left left left hard flip left left hard");
  assert.deepEqual([early.status(), early.seen().strayed, early.seen().spinOwed], ["failed", undefined, 2]);
});

Deno.test("any four pieces that empty the well count, and an order that leads nowhere has no guide", () => {
  const { follow, press, status, player } = startBuilding(given("perfect-clear", "JOLZTSIJITL"));
  follow(6);
  press("cw left left hard");
  assert.deepEqual(writeBoard(player.well), ["LLLI....SS", "LOOI...SST", "JOOI..ZZTT", "JJJI...ZZT"]);
  follow();
  assert.deepEqual([status(), writeBoard(player.well)], ["solved", []]);

  const stuck = startBuilding(given("tki", "TZSILOJ"));
  assert.deepEqual([stuck.guide(), stuck.status()], [undefined, "open"]);
});
