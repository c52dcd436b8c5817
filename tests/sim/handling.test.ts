import assert from "node:assert/strict";
import { cellsAt, type Entry, type GameFile, playerAt, solo, stateAt, timesOf, type Values } from "../support/games.ts";

/** The first cell of an O starts at (4, 19). */
function handled(handling: Values, inputs: Entry[], until?: number, queue = ["O", "O", "T"]): GameFile {
  return solo("marathon", { queue, handling, inputs, until });
}

Deno.test("das and arr set the wait and the beat", () => {
  assert.deepEqual(timesOf(handled({ das: 100, arr: 10 }, [[5, "+left"]], 500), "shift"), [5, 105, 115, 125]);
});

Deno.test("das 0 moves one cell in the tick of the press, not two", () => {
  assert.deepEqual(timesOf(handled({ das: 0, arr: 10 }, [[5, "+left"]], 500), "shift"), [5, 15, 25, 35]);
});

Deno.test("arr 0 goes to the wall once das has passed, and so does the next piece", () => {
  const file = handled({ das: 100, arr: 0 }, [[0, "+right"], [200, "hard"]]);
  assert.deepEqual([99, 100, 200].map((ms) => cellsAt(file, ms)[0][0]), [5, 8, 8]);
});

Deno.test("a tap moves one cell even with das 0 and arr 0", () => {
  assert.equal(cellsAt(handled({ das: 0, arr: 0 }, [[5, "right"]], 50))[0][0], 5);
});

Deno.test("soft drop is 20 times as fast unless softFactor says otherwise", () => {
  assert.deepEqual(timesOf(handled({}, [[0, "+soft"]], 120), "fall"), [0, 50, 100]);
  assert.deepEqual(timesOf(handled({ softFactor: 5 }, [[0, "+soft"]], 450), "fall"), [0, 200, 400]);
});

Deno.test("an instant soft drop lands in one tick, scores each row and does not lock", () => {
  const file = handled({ softFactor: "instant" }, [[10, "+soft"]], 600);
  const { piece, score } = playerAt(file, 10);
  assert.deepEqual([piece?.cells[0], score], [[4, 0], 19]);
  assert.deepEqual(timesOf(file, "lock"), [510]);
});

Deno.test("dasCut stops repeats for a while after a turn", () => {
  const inputs: Entry[] = [[0, "+left"], [105, "cw"]];
  assert.deepEqual(timesOf(handled({ das: 100, arr: 10 }, inputs, 500), "shift"), [0, 100, 110, 120]);
  assert.deepEqual(timesOf(handled({ das: 100, arr: 10, dasCut: 45 }, inputs, 500), "shift"), [0, 100, 150, 160]);
});

Deno.test("dasCut stops repeats, but not presses, for a while after a new piece", () => {
  const file = handled({ das: 100, arr: 0, dasCut: 50 }, [[0, "+left"], [200, "hard"], [210, "right"]]);
  assert.deepEqual([200, 210, 249, 250].map((ms) => cellsAt(file, ms)[0][0]), [4, 5, 5, 0]);
});

Deno.test("initialTurn turns the next piece by a turn key that is still down", () => {
  const next = (initialTurn: boolean, press: string): number[][] => {
    return cellsAt(handled({ initialTurn }, [[0, press], [10, "hard"]], 10, ["O", "T"]));
  };
  const flat = [[3, 19], [4, 19], [5, 19], [4, 20]];
  assert.deepEqual(next(true, "+cw"), [[4, 20], [4, 19], [4, 18], [5, 19]]);
  assert.deepEqual(next(true, "cw"), flat);
  assert.deepEqual(next(false, "+cw"), flat);
});

Deno.test("initialHold holds the next piece if the key is still down, and that is its one hold", () => {
  const inputs: Entry[] = [[0, "+hold"], [10, "hard"], [20, "-hold"], [30, "hold"]];
  const shapes = (initialHold: boolean): unknown[] => {
    return [10, 30].map((ms) => playerAt(handled({ initialHold }, inputs, ms, ["I", "O", "T"])).piece?.shape);
  };
  assert.deepEqual(shapes(true), ["I", "I"]);
  assert.deepEqual(shapes(false), ["T", "I"]);
});

Deno.test("softGuard keeps a held instant soft drop from slamming the next piece until it is pressed again", () => {
  const inputs: Entry[] = [[0, "+soft"], [100, "hard"], [300, "-soft"], [310, "+soft"]];
  const heights = (softGuard: boolean): number[] => {
    return [100, 299, 310].map((ms) => cellsAt(handled({ softFactor: "instant", softGuard }, inputs), ms)[0][1]);
  };
  assert.deepEqual(heights(false), [2, 2, 2]);
  assert.deepEqual(heights(true), [19, 19, 2]);
});

Deno.test("hardGuard keeps a late hard drop from hitting the next piece", () => {
  const locks = (hardGuard: number, hardMs: number): number[] => {
    return timesOf(
      handled({ softFactor: "instant", hardGuard }, [[0, "+soft"], [1, "-soft"], [hardMs, "hard"]]),
      "lock",
    );
  };
  assert.deepEqual(locks(0, 501), [500, 501]);
  assert.deepEqual(locks(100, 599), [500]);
  assert.deepEqual(locks(100, 600), [500, 600]);
});

Deno.test("hardGuard does not slow one hard drop after another", () => {
  assert.deepEqual(timesOf(handled({ hardGuard: 100 }, [[0, "hard"], [1, "hard"]]), "lock"), [0, 1]);
});

for (const mode of ["fruit", "classic", "can", "box", "orchard", "versus"]) {
  Deno.test(`${mode}: das and arr apply, and the rest of the handling does not`, () => {
    const inputs: Entry[] = [[0, "+left"], [0, "+soft"], [90, "+cw"], [300, "hard"], [900, "hard"]];
    const hash = (handling: Values): string => stateAt(solo(mode, { handling, inputs, until: 1500 })).hash;
    const fine = {
      softFactor: "instant",
      dasCut: 99,
      initialTurn: true,
      initialHold: true,
      softGuard: true,
      hardGuard: 999,
    };
    assert.equal(hash(fine), hash({}));

    const solid = ["can", "box", "orchard"].includes(mode);
    const queue = [solid ? { shape: "bonus", at: [4, 8, 0] } : { shape: "T", at: [5, 8] }];
    const file = solo(mode, { queue, handling: { das: 50, arr: 7 }, inputs: [[0, "+left"]], until: 200 });
    assert.deepEqual(timesOf(file, "shift"), [0, 50, 57, 64]);
  });
}
