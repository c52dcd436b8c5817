import assert from "node:assert/strict";
import { cellsAt, type Entry, type GameFile, placed, playerAt, range, solo, taps, timesOf } from "../support/games.ts";

function falling(inputs: Entry[], until: number, level = 1): GameFile {
  return solo("classic", { options: { level }, queue: [placed("T", [4, 15])], inputs, until });
}

for (
  const [mode, firstMs, fastestMs] of [["fruit", 800, 50], ["classic", 800, 50], ["can", 250, 20], ["box", 1500, 20], [
    "orchard",
    1500,
    20,
  ]] as const
) {
  Deno.test(`${mode}: a row takes ${firstMs} ms, 15% less at each level, and at least ${fastestMs} ms`, () => {
    for (const level of range(20, 1)) {
      const rowMs = Math.max(fastestMs, Math.round(firstMs * 0.85 ** (level - 1)));
      const file = solo(mode, { options: { level }, until: 3 * rowMs });
      assert.deepEqual(timesOf(file, "fall"), [rowMs, 2 * rowMs, 3 * rowMs], `level ${level}`);
    }
  });
}

Deno.test("no move or turn resets or delays the fall clock", () => {
  const mashing = taps("left cw right ccw ".repeat(85), 1, 7);
  assert.deepEqual(timesOf(falling(mashing, 2400), "fall"), [800, 1600, 2400]);
});

Deno.test("a tap of soft drop moves one row at once and leaves the clock alone", () => {
  assert.deepEqual(timesOf(falling([[799, "soft"]], 1600), "fall"), [799, 800, 1600]);
});

Deno.test("held soft drop falls a row every 40 ms at any slower level", () => {
  for (const level of [1, 7, 20]) {
    assert.deepEqual(timesOf(falling([[0, "+soft"]], 130, level), "fall"), [0, 40, 80, 120]);
  }
});

Deno.test("held soft drop does not slow a level that is faster", () => {
  const file = solo("can", { options: { level: 20 }, inputs: [[0, "+soft"]], until: 60 });
  assert.deepEqual(timesOf(file, "fall"), [0, 20, 40, 60]);
});

Deno.test("progress to the next row is kept on pressing soft drop and on letting go", () => {
  // Half a row by 400 ms, a quarter in 10 ms of soft drop, and the last quarter in 200 ms.
  assert.deepEqual(timesOf(falling([[401, "+soft"], [411, "-soft"]], 700), "fall"), [401, 610]);
});

Deno.test("a piece locks when the clock fires and it cannot go down, not when it lands", () => {
  const file = solo("classic", { queue: [placed("T", [4, 2])], inputs: [[900, "soft"]], until: 1700 });
  assert.deepEqual(timesOf(file, "fall"), [800]);
  assert.deepEqual(timesOf(file, "lock"), [1600]);
});

Deno.test("hard drop locks at once and scores nothing, and the next piece has a fresh clock", () => {
  const file = falling([[500, "hard"]], 1300);
  const { board, score, pieces, piece } = playerAt(file, 500);
  assert.deepEqual({ board, score, pieces }, { board: ["...TTT....", "....T....."], score: 0, pieces: 1 });
  assert.ok(piece);
  assert.deepEqual(timesOf(file, "fall"), [500, 1300]);
});

Deno.test("soft drop scores nothing outside modern rules", () => {
  for (const mode of ["fruit", "classic", "can", "box", "orchard"]) {
    assert.equal(playerAt(solo(mode, { inputs: [[0, "+soft"]], until: 130 })).score, 0);
  }
});

Deno.test("a clear shows for 200 ms with no piece, then takes effect as the next appears with a fresh clock", () => {
  const file = solo("classic", {
    board: ["######...."],
    queue: [placed("I", [8, 0])],
    inputs: [[50, "hard"], [100, "hard"]],
    until: 1050,
  });
  const showing = playerAt(file, 249), done = playerAt(file, 250);
  assert.deepEqual([showing.board, showing.piece, showing.score, showing.lines], [["######IIII"], null, 0, 0]);
  assert.deepEqual([done.board, done.score, done.lines, done.pieces], [[], 100, 1, 1]);
  assert.deepEqual(timesOf(file, "appear"), [0, 250]);
  assert.deepEqual(timesOf(file, "fall"), [1050]);
});

Deno.test("turning every 100 ms on the floor still locks on time, with kicks or without", () => {
  for (const turn of ["cw", "ccw"]) {
    for (const kicks of [false, true]) {
      const file = solo("fruit", {
        options: { kicks },
        queue: [placed("T", [4, 1], 0, "gabp")],
        inputs: taps(`${turn} `.repeat(9), 100, 100),
      });
      assert.deepEqual(timesOf(file, "lock"), [800]);
    }
  }
});

Deno.test("turning every 100 ms on the floor about any axis still locks in 3D", () => {
  for (const [mode, layerMs] of [["can", 250], ["box", 1500]] as const) {
    for (const turn of ["cw", "ccw", "cwX", "ccwX", "cwY", "ccwY"]) {
      const file = solo(mode, { queue: [placed("star", [2, 2, 2])], inputs: taps(`${turn} `.repeat(31), 100, 100) });
      assert.equal(timesOf(file, "lock")[0], 2 * layerMs);
    }
  }
});

Deno.test("modern rules: a row takes (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds", () => {
  for (const level of range(19, 1)) {
    const rowUs = Math.round(1e6 * (0.8 - 0.007 * (level - 1)) ** (level - 1));
    const file = solo("marathon", { options: { level }, queue: [placed("T", [4, 38])] });
    const dueMs = Math.ceil(30 * rowUs / 1000);
    for (const ms of [dueMs - 1, dueMs]) assert.equal(cellsAt(file, ms)[1][1], 38 - Math.floor(ms * 1000 / rowUs));
  }
});

Deno.test("modern rules: from level 20 a piece falls all the way at once, also off a ledge", () => {
  const file = solo("marathon", {
    options: { level: 20 },
    board: ["#####.....", "#####....."],
    queue: ["O"],
    inputs: [[9, "right"]],
  });
  assert.deepEqual(cellsAt(file, 0)[0], [4, 2]);
  assert.deepEqual(cellsAt(file, 9)[0], [5, 0]);
});
