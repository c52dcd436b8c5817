import assert from "node:assert/strict";
import { cuesOf } from "../../src/audio/cues.ts";
import { MARATHON } from "../../src/modes/marathon.ts";
import type { Action } from "../../src/sim/actions.ts";
import type { Cleared, Happening } from "../../src/sim/events.ts";
import { startMatch } from "../../src/sim/start.ts";
import type { Match } from "../../src/sim/state.ts";
import { step } from "../../src/sim/step.ts";

const RULES = MARATHON.rules(Object.fromEntries(Object.entries(MARATHON.options).map(([key, o]) => [key, o.default])));

const CLEAR: Cleared = {
  kind: "clear",
  marks: { cells: [0], layers: [0], runs: [] },
  step: 1,
  spin: "none",
  points: 0,
  attack: 0,
  before: new Uint8Array(),
  combo: 1,
  emptied: false,
};

function matchOf(players: number): Match {
  return startMatch(RULES, { seed: 1, players: Array(players).fill({}) });
}

function cues(happening: Happening, match = matchOf(1), seat = 0) {
  return cuesOf({ ...happening, seat, ms: 0 }, match);
}

function heardWhileHolding(actions: Action[], ms: number): string[] {
  const match = matchOf(1);
  const events = step(match, RULES, actions.map((action) => ({ ms: 1, seat: 0, action, down: true })));
  while (match.ms < ms) events.push(...step(match, RULES, []));
  return [...new Set(events.flatMap((event) => cuesOf(event, match)).map(({ name }) => name))];
}

Deno.test("gravity is silent, and what the player does is heard", () => {
  assert.deepEqual(heardWhileHolding([], 3000), []);
  assert.deepEqual(heardWhileHolding(["soft"], 200), ["softDrop"]);
  assert.deepEqual(heardWhileHolding(["hold", "left", "hard"], 2), ["hold", "shift", "drop", "lock"]);
});

Deno.test("chains and combos both raise a clear's step", () => {
  assert.deepEqual(cues(CLEAR), [{ name: "clear", step: 1 }]);
  assert.deepEqual(cues({ ...CLEAR, step: 3 }), [{ name: "clear", step: 3 }]);
  assert.deepEqual(cues({ ...CLEAR, step: 3, combo: 2 }), [{ name: "clear", step: 4 }]);
});

Deno.test("each feat in a clear adds its own sound", () => {
  const marks = { cells: [0], layers: [0, 1, 2, 3], runs: [] };
  const names = cues({ ...CLEAR, marks, spin: "full", backToBack: true, emptied: true }).map(({ name }) => name);
  assert.deepEqual(names, ["spin", "bigClear", "backToBack", "emptied"]);
});

Deno.test("a spin that clears nothing does not sound like a clear", () => {
  assert.deepEqual(cues({ ...CLEAR, marks: { cells: [], layers: [], runs: [] }, spin: "mini" }), [{ name: "spin" }]);
});

Deno.test("in versus each player is heard from their side, and so is the winner", () => {
  const match = matchOf(2);
  assert.ok(cues({ kind: "shift" }, match, 0)[0].pan! < 0);
  assert.ok(cues({ kind: "shift" }, match, 1)[0].pan! > 0);
  const [win] = cues({ kind: "end" }, { ...match, status: "over", winner: 1 });
  assert.ok(win.name === "win" && win.pan! > 0);
  assert.deepEqual(cues({ kind: "end" }, { ...match, status: "over", winner: "draw" }), [{ name: "lose" }]);
});

Deno.test("a game alone ends on a win or a loss", () => {
  assert.deepEqual(cues({ kind: "end" }, { ...matchOf(1), status: "won" }), [{ name: "win" }]);
  assert.deepEqual(cues({ kind: "end" }, { ...matchOf(1), status: "over" }), [{ name: "lose" }]);
});
