import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findRoute } from "../../src/bots/driving/route.ts";
import { columnsOf, footprintOf, settle } from "../../src/bots/engines/stacker/columns.ts";
import { resting, spotsOn, stampsOf } from "../../src/bots/engines/stacker/stamps.ts";
import { isTrapped } from "../../src/bots/engines/stacker/trapped.ts";
import { hasRoom } from "../../src/cli/bot_limits.ts";
import { LIMITS } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import { cellsOf } from "../../src/sim/piece.ts";
import { createRandom, pick } from "../../src/sim/random.ts";
import { indexOf, removeCells, stackHeight } from "../../src/sim/well.ts";
import { fly } from "./flight.ts";
import { referencePlacements, ruggedWell } from "./reference.ts";

function rulesOf(mode: string, options = {}) {
  return readGame({ mode, options }).rules;
}

Deno.test("every placement that a plain search reaches is considered, and has a route with its spin", async () => {
  const ruleSets = [
    rulesOf("classic"),
    rulesOf("classic", { kicks: true }),
    rulesOf("box", { size: 4, bricks: "solid" }),
  ];
  const finds = fc.property(fc.constantFrom(...ruleSets, rulesOf("sprint")), fc.nat(), (rules, seed) => {
    const well = ruggedWell(rules.size, seed, rules.size.depth > 1 ? 3 : 8), top = stackHeight(well);
    const [shape] = rules.deal(createRandom(seed, 0)), footprint = footprintOf(rules);
    const start = rules.place(well, shape, shape.letter.repeat(shape.forms[0].cells.length), 0.5)!;
    const spots = spotsOn(
      footprint,
      columnsOf(footprint, well, 0, top),
      stampsOf(footprint, shape, start),
      20,
      resting,
    );
    const considered = new Set(spots.map(({ stamp, column, y }) => {
      return stamp.cells.map((cell) => (y + cell.y) * footprint.columns + column + cell.column).sort().join();
    }));
    for (const target of referencePlacements(rules, well, start).values()) {
      assert.ok(findRoute(rules, well, start, target));
      if (rules.spin) continue;
      assert.ok(considered.has(cellsOf(target.piece).map((cell) => indexOf(well, ...cell)).sort().join()));
      assert.ok(!isTrapped(rules, well, top, target.piece));
    }
  });
  await fc.assert(finds, { seed: 1, numRuns: 60 });
});

Deno.test("a bot foresees chains of fruit just as the game plays them", async () => {
  const foresees = fc.property(fc.constantFrom(rulesOf("fruit"), rulesOf("orchard")), fc.nat(), (rules, seed) => {
    const well = ruggedWell(rules.size, seed, 8), random = createRandom(seed, 1), footprint = footprintOf(rules);
    well.cells.fill(1, 0, footprint.columns);
    well.cells.forEach((cell, i) => well.cells[i] = cell && pick(random, "gab#").charCodeAt(0));
    const stack = columnsOf(footprint, well, 0, 8);
    settle(footprint, stack);
    for (let marks; (marks = rules.mark(well)).cells.length > 0;) removeCells(well, marks.cells);
    assert.deepEqual(stack, columnsOf(footprint, well, 0, 8));
  });
  await fc.assert(foresees, { seed: 1, numRuns: 100 });
});

Deno.test("a bot tucks a piece under an overhang to clear rows", () => {
  const board = ["##....####", "....######", "....######"];
  const { locks } = fly({ mode: "classic", players: [{ board, queue: ["O", "O"] }] }, 2);
  assert.deepEqual(cellsOf(locks[0]).map(([x]) => x).sort(), [0, 0, 1, 1]);
});

Deno.test("a bot tucks a brick under an overhang in 3D", () => {
  const board = ["#../.../...", "..#/###/###"];
  const players = [{ board, queue: ["duo", "square"] }];
  assert.equal(fly({ mode: "box", options: { size: 3 }, players }, 2).match.players[0].lines, 1);
});

Deno.test("a bot spins a T into its slot, even when pieces land at once", () => {
  const players = [{ board: ["####......", "###...####", "####.#####"], queue: [..."TTTTTT"] }];
  for (const level of [1, 20]) {
    const { events } = fly({ mode: "marathon", options: { level }, players }, 3);
    assert.ok(events.some((event) => event.kind === "clear" && event.spin === "full" && event.attack >= 4));
  }
});

Deno.test("the strongest bot lasts in the flat modes and the box", () => {
  for (const mode of ["classic", "fruit", "box"]) {
    const options = mode === "box" ? { goal: 0 } : {};
    assert.equal(fly({ mode, options, seed: 9 }, 500).match.status, "playing");
  }
});

Deno.test("the strongest bot attacks well under modern rules", () => {
  assert.ok(fly({ mode: "marathon", seed: 9 }, 100).match.players[0].attack >= 55);
});

Deno.test("a recording stops short of each limit of the game file", () => {
  assert.ok(hasRoom(500_000, 8 * 3_600_000, 1));
  assert.ok(!hasRoom(LIMITS.fileBytes / 20, 0, 1));
  assert.ok(!hasRoom(500_000, 0, 10));
  assert.ok(!hasRoom(0, LIMITS.untilMs - 1000, 1));
});

function canLayer(...gaps: number[]): string {
  return Array.from({ length: 100 }, (_, i) => gaps.includes(i) ? "." : "#").join("").match(/.{10}/g)!.join("/");
}

Deno.test("in Can a bot plays on the floor beside a player's tower", () => {
  const board = Array(60).fill(
    canLayer(...Array.from({ length: 100 }, (_, i) => i).filter((i) => i !== 44 && i !== 45)),
  );
  const { locks } = fly({ mode: "can", players: [{ board }] }, 15);
  assert.deepEqual(locks.map(({ y }) => y < 5), Array(15).fill(true));
});

Deno.test("in Can a bot drops a bar down a shaft to clear the one layer that it finishes", () => {
  const board = [canLayer(44), canLayer(44), ...Array(7).fill(canLayer(44, 17)), canLayer(44)];
  assert.equal(fly({ mode: "can", players: [{ board, queue: ["bar", "cube"] }] }, 2).match.players[0].lines, 1);
});

Deno.test("in Can a bot clears layers, and builds no tower", () => {
  const { match, locks } = fly({ mode: "can", seed: 9 }, 200);
  assert.ok(match.players[0].lines >= 3);
  assert.ok(locks.every(({ y }, placed) => y <= 5 + placed / 15));
});

Deno.test("the strongest bot lasts in the smallest box with Soma bricks, and with all bricks in the usual one", () => {
  for (const options of [{ size: 3, height: 6, bricks: "soma" }, { bricks: "all" }]) {
    assert.equal(fly({ mode: "box", options: { ...options, goal: 0 }, seed: 9 }, 500).match.status, "playing");
  }
});
