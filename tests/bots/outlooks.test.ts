import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findRoute } from "../../src/bots/driving/route.ts";
import { columnsOf, footprintOf } from "../../src/bots/engines/stacker/columns.ts";
import type { Site } from "../../src/bots/engines/stacker/outlook.ts";
import { PATTERN_COUNT } from "../../src/bots/engines/stacker/patterns.ts";
import { prospectOutlook } from "../../src/bots/engines/stacker/prospects.ts";
import { slidSpots } from "../../src/bots/engines/stacker/slides.ts";
import { dropped, lockStamp, type Spot, spotsOn, stampsOf } from "../../src/bots/engines/stacker/stamps.ts";
import { blankSurvey, MEASURES, surveyStack } from "../../src/bots/engines/stacker/survey.ts";
import WEIGHTS from "../../src/bots/engines/stacker/weights.json" with { type: "json" };
import { readGame } from "../../src/record/read.ts";
import { pieceAt } from "../../src/sim/piece.ts";
import { createRandom } from "../../src/sim/random.ts";
import { stackHeight } from "../../src/sim/well.ts";
import { ruggedWell } from "./reference.ts";

function ruggedBox(options: object, seed: number) {
  const { rules } = readGame({ mode: "box", options: { height: 14, ...options } }), footprint = footprintOf(rules);
  const well = ruggedWell(rules.size, seed, 4), [shape] = rules.deal(createRandom(seed, 0));
  const piece = rules.place(well, shape, shape.letter.repeat(shape.forms[0].cells.length), 0.5)!;
  const site: Site = { footprint, stack: columnsOf(footprint, well, 0, stackHeight(well)), ceiling: well.height };
  return { rules, well, shape, piece, site, stamps: stampsOf(footprint, shape, piece) };
}

const nameOf = ({ stamp, column, y }: Spot): string => [stamp.orientation, column, y].join();

Deno.test("the spots found by sliding include every drop, and keys lead to each of the others", async () => {
  let tucks = 0;
  const slides = fc.property(fc.constantFrom("flat", "soma"), fc.nat(), (bricks, seed) => {
    const { rules, well, shape, piece, site, stamps } = ruggedBox({ size: 4, bricks }, seed);
    const drops = new Set(spotsOn(site.footprint, site.stack, stamps, site.ceiling, dropped).map(nameOf));
    for (const spot of slidSpots(site, stamps)) {
      if (drops.delete(nameOf(spot))) continue;
      const { stamp: { orientation }, column, y } = spot, { min } = shape.forms[orientation];
      const at = [column % 4 - min[0], y - min[1], (column >> 2) - min[2]] as const;
      assert.ok(findRoute(rules, well, piece, { piece: pieceAt(shape, piece.paint, at, orientation), spin: "none" }));
      tucks++;
    }
    assert.equal(drops.size, 0);
  });
  await fc.assert(slides, { seed: 1, numRuns: 60 });
  assert.ok(tucks > 10);
});

Deno.test("a stack is surveyed alike however it is turned or mirrored", async () => {
  const surveyed = (site: Site) => {
    const survey = blankSurvey(site);
    surveyStack(site, survey);
    return [survey.amounts, survey.patterns.sort()];
  };
  const alike = fc.property(fc.nat(), (seed) => {
    const { site } = ruggedBox({ size: 5 }, seed);
    for (const from of [(x: number, z: number) => 5 * x + z, (x: number, z: number) => 5 * z + 4 - x]) {
      const stack = site.stack.map((_, i) => site.stack[from(i % 5, Math.floor(i / 5))]);
      assert.deepEqual(surveyed({ ...site, stack }), surveyed(site));
    }
  });
  await fc.assert(alike, { seed: 1, numRuns: 30 });
});

Deno.test("each box's weights cover every measure and pattern", () => {
  for (const { measures, patterns } of Object.values(WEIGHTS).filter((weights) => "patterns" in weights)) {
    assert.deepEqual([Object.keys(measures), patterns.length], [Object.keys(MEASURES), PATTERN_COUNT]);
  }
});

Deno.test("in Can two bricks are worth the same in either order, though only the cells round the last are judged anew", async () => {
  const outlook = prospectOutlook(WEIGHTS.can);
  const commutes = fc.property(fc.nat(), fc.nat(), fc.nat(), (seed, i, j) => {
    const { site, stamps } = ruggedBox({ size: 10, bricks: "can" }, seed), spots = slidSpots(site, stamps);
    const [a, b] = [spots[i % spots.length], spots[j % spots.length]];
    const after = (spot: Spot): Site => {
      const stack = site.stack.slice();
      lockStamp(site.footprint, site.stack, spot, stack);
      return { ...site, stack };
    };
    fc.pre(after(a).stack.every((cells, column) => (cells & after(b).stack[column]) === site.stack[column]));
    const stackValue = (from: Site, spot: Spot) => outlook.valuesOf(from, [spot])[0] - outlook.worthOf(from, spot, 0);
    assert.ok(Math.abs(stackValue(after(a), b) - stackValue(after(b), a)) < 1e-6);
  });
  await fc.assert(commutes, { seed: 1, numRuns: 40 });
});
