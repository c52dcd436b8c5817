import assert from "node:assert/strict";
import {
  boards,
  type GameFile,
  placed,
  playerAt,
  range,
  repeat,
  solo,
  stateAt,
  taps,
  timesOf,
} from "../support/games.ts";

/** Upright Is down the right-hand column, one every 200 ms. */
function downTheSide(rows: number, pieces: number, level = 1): GameFile {
  return solo("classic", {
    options: { level },
    board: repeat(rows, "#########."),
    queue: repeat(pieces, placed("I", [9, 2], 1)),
    inputs: taps("hard ".repeat(pieces), 0, 201),
    until: pieces * 201,
  });
}

Deno.test("full rows vanish, and the rows above move down with their gaps", () => {
  const [before, after] = boards(`
    .TT.......  ..........
    #########.  ..........
    #.#######.  .TT......I
    #########.  #.#######I
    ##.#######  ##.#######`);
  const file = solo("classic", { board: before, queue: [placed("I", [9, 9], 1)], inputs: taps("hard"), until: 200 });
  const { board, lines, score, attack } = playerAt(file);
  assert.deepEqual({ board, lines, score, attack }, { board: after, lines: 2, score: 300, attack: 0 });
});

Deno.test("one to four rows score 100, 300, 500 and 800 times the level", () => {
  for (const level of [1, 7]) {
    const scores = range(4, 1).map((rows) => playerAt(downTheSide(rows, 1, level)).score);
    assert.deepEqual(scores, [100, 300, 500, 800].map((points) => points * level));
  }
});

Deno.test("the level rises every 10 rows, after the clear is scored, and speeds up the next piece", () => {
  const levelAndScore = (rows: number): number[] => {
    const { level, score } = playerAt(downTheSide(rows, 3, 2));
    return [level, score];
  };
  assert.deepEqual(levelAndScore(9), [2, 2 * 1700]);
  assert.deepEqual(levelAndScore(10), [3, 2 * 1900]);
  assert.deepEqual(timesOf({ ...downTheSide(10, 3, 2), until: 1200 }, "fall"), [602 + 578]);
});

Deno.test("the whole board is examined after a lock, not only the piece's rows", () => {
  const file = solo("classic", { board: ["##########"], queue: [placed("I", [2, 9])], inputs: [[300, "hard"]] });
  assert.deepEqual(playerAt(file, 299).board, ["##########"]);
  assert.deepEqual(playerAt(file, 500).board, ["IIII......"]);
});

Deno.test("fruit on a Classic board does not match", () => {
  const file = solo("classic", {
    board: ["ggg......."],
    queue: [placed("I", [8, 0])],
    inputs: taps("hard"),
    until: 300,
  });
  assert.deepEqual(playerAt(file).board, ["ggg...IIII"]);
});

Deno.test("left alone, the stack reaches the top and the game is over", () => {
  const { status, winner, players } = stateAt(solo("classic", { options: { level: 20 }, until: 600_000 }));
  assert.deepEqual([status, winner, players[0].board.length, players[0].piece], ["over", null, 20, null]);
});
