import assert from "node:assert/strict";
import { boards, type GameFile, type Placed, placed, playerAt, range, repeat, solo, taps } from "../support/games.ts";

type Gain = [points: number, attack: number];

/** What each piece earns. Pieces start where they land, so drops add nothing; `moves` come before each hard drop. */
function gains(board: string[], queue: Placed[], moves: string[] = [], level = 1): Gain[] {
  const file = solo("sprint", {
    options: { level },
    board,
    queue,
    inputs: queue.flatMap((_, i) => taps(`${moves[i] ?? ""} hard`, i + 1)),
  });
  const states = range(queue.length + 1).map((ms) => playerAt(file, ms));
  return queue.map((_, i) => [states[i + 1].score - states[i].score, states[i + 1].attack - states[i].attack]);
}

function assertSpin(piece: Placed, moves: string, gain: Gain, drawing: string): void {
  const [before, after] = boards(drawing);
  const { board, score, attack } = playerAt(
    solo("marathon", { board: before, queue: [piece], inputs: taps(`${moves} hard`) }),
  );
  assert.deepEqual({ board, gain: [score, attack] }, { board: after, gain });
}

const SIDE_I = placed("I", [9, 2], 1);
const SIDE_GAP = "#########.";
const LEFT_OVER = "#.........";

Deno.test("one to four rows score 100, 300, 500 and 800 and attack with 0, 1, 2 and 4", () => {
  const plain = range(4, 1).map((rows) => gains([LEFT_OVER, ...repeat(rows, SIDE_GAP)], [SIDE_I])[0]);
  assert.deepEqual(plain, [[100, 0], [300, 1], [500, 2], [800, 4]]);
});

Deno.test("a T-spin that clears nothing scores 400", () => {
  assertSpin(
    placed("T", [2, 1], 3),
    "cw",
    [400, 0],
    `
    ##........  ##........
    #...#####.  #TTT#####.
    ##.######.  ##T######.`,
  );
});

Deno.test("a T-spin single scores 800 and sends 2", () => {
  assertSpin(
    placed("T", [2, 1], 3),
    "cw",
    [800, 2],
    `
    ##........  ..........
    #...######  ##........
    ##.######.  ##T######.`,
  );
});

Deno.test("a T-spin double scores 1200 and sends 4", () => {
  assertSpin(
    placed("T", [2, 1], 3),
    "cw",
    [1200, 4],
    `
    ##........  ..........
    #...######  ..........
    ##.#######  ##........`,
  );
});

Deno.test("a T-spin triple scores 1600 and sends 6", () => {
  assertSpin(
    placed("T", [2, 3]),
    "cw",
    [1600, 6],
    `
    ##........  ..........
    #.........  ..........
    #.########  ..........
    #..#######  ##........
    #.########  #.........`,
  );
});

Deno.test("a mini T-spin, with the wall for two corners, scores 100, or 200 with a row", () => {
  assertSpin(
    placed("T", [1, 1]),
    "cw",
    [100, 0],
    `
    ..........  T.........
    ..........  TT........
    .########.  T########.`,
  );
  assertSpin(
    placed("T", [1, 1]),
    "cw",
    [200, 0],
    `
    ..........  T.........
    .#########  TT........`,
  );
});

Deno.test("the floor counts for two corners", () => {
  assertSpin(
    placed("T", [0, 1], 3),
    "ccw",
    [100, 0],
    `
    ..#.......  .T#.......
    ..........  TTT.......`,
  );
});

Deno.test("a mini T-spin double scores 400 and sends 1", () => {
  assertSpin(
    placed("T", [4, 3], 2),
    "ccw",
    [400, 1],
    `
    ....#.....  ..........
    ..........  ..........
    ####......  ....#.....
    ####..####  ..........
    ####.#####  ####T.....`,
  );
});

Deno.test("a quarter turn's last kick makes the same spin a full one", () => {
  assertSpin(
    placed("T", [5, 3], 2),
    "ccw",
    [1200, 4],
    `
    ....##....  ..........
    ..........  ..........
    ####......  ....##....
    ####..####  ..........
    ####.#####  ####T.....`,
  );
});

Deno.test("a half turn's fourth kick leaves a mini a mini", () => {
  assertSpin(
    placed("T", [4, 1], 3),
    "flip",
    [100, 0],
    `
    ###..####.  ###.T####.
    ###..####.  ###TT####.
    ####.####.  ####T####.
    ####..###.  ####..###.
    ####.####.  ####.####.`,
  );
});

Deno.test("it is no spin if the T fell after its turn, never turned, or is not a T", () => {
  const slot = ["###.......", "###.......", "###.######"];
  assert.deepEqual(gains(slot, [placed("T", [3, 6])], ["cw"]), [[100 + 2 * 5, 0]]);
  assert.deepEqual(gains(slot, [placed("T", [3, 1], 3)]), [[100, 0]]);
  assert.deepEqual(gains(["#.........", "..........", "#.#......."], [placed("O", [1, 1])], ["cw"]), [[0, 0]]);
});

Deno.test("it is no spin if the T slid under its third corner after its turn", () => {
  assertSpin(
    placed("T", [1, 1], 3),
    "ccw right right",
    [0, 0],
    `
    ....#.....  ...T#.....
    ..........  ..TTT.....
    #.###.....  #.###.....`,
  );
});

Deno.test("a move that is blocked does not undo a spin", () => {
  assert.deepEqual(gains(["##........", "#...######", "##.#######"], [placed("T", [2, 1], 3)], ["cw left soft"]), [[
    1200,
    4,
  ]]);
});

Deno.test("four rows after four rows are back-to-back, whatever locked between without clearing", () => {
  const board = [LEFT_OVER, ...repeat(8, SIDE_GAP)];
  assert.deepEqual(gains(board, [SIDE_I, placed("O", [4, 4]), SIDE_I]), [[800, 4], [0, 0], [1200, 5]]);
  assert.deepEqual(gains(board, [SIDE_I, SIDE_I]), [[800, 4], [1200 + 50, 5]]);
});

Deno.test("a spin that clears is back-to-back with four rows, either way round", () => {
  const slot = ["##........", "#...######", "##.#######"];
  const spinFirst = gains([...slot, ...repeat(4, SIDE_GAP)], [placed("T", [2, 5], 3), SIDE_I], ["cw"]);
  assert.deepEqual(spinFirst, [[1200, 4], [1200 + 50, 5]]);
  const spinSecond = gains([...slot, ...repeat(4, SIDE_GAP)], [SIDE_I, placed("T", [2, 1], 3)], ["", "cw"]);
  assert.deepEqual(spinSecond, [[800, 4], [1800 + 50, 5]]);
});

Deno.test("a plain clear ends back-to-back, and a spin that clears nothing neither ends nor starts it", () => {
  const plain = ["######....", ...repeat(8, SIDE_GAP)];
  assert.deepEqual(gains([LEFT_OVER, ...plain], [SIDE_I, placed("I", [7, 4]), SIDE_I]), [[800, 4], [100 + 50, 0], [
    800 + 100,
    4 + 1,
  ]]);
  const nook = [".########.", ...repeat(8, SIDE_GAP)];
  assert.deepEqual(gains(nook, [SIDE_I, placed("T", [1, 5]), SIDE_I], ["", "cw"]), [[800, 4], [100, 0], [1200, 5]]);
  assert.deepEqual(gains(nook, [placed("T", [1, 9]), SIDE_I], ["cw"]), [[100, 0], [800, 4]]);
});

Deno.test("the n-th clearing piece in a row adds 50 (n - 1) points and its combo's attack", () => {
  const attacks = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5];
  assert.deepEqual(
    gains(repeat(16, "######...."), repeat(15, placed("I", [7, 0]))),
    attacks.map((attack, i) => [100 + 50 * i, attack]),
  );
});

Deno.test("a piece that clears nothing ends the combo", () => {
  const single = placed("I", [7, 0]);
  assert.deepEqual(gains(repeat(4, "######...."), [single, single, placed("O", [0, 2]), single]), [[100, 0], [150, 0], [
    0,
    0,
  ], [100, 0]]);
});

Deno.test("an emptied board adds 800, 1200, 1800 or 2000 points and 10 attack", () => {
  assert.deepEqual(gains(["######...."], [placed("I", [7, 0])]), [[100 + 800, 10]]);
  assert.deepEqual(gains(repeat(2, "########.."), [placed("O", [8, 0])]), [[300 + 1200, 11]]);
  assert.deepEqual(gains([SIDE_GAP, "########..", SIDE_GAP], [placed("T", [9, 1], 1)]), [[500 + 1800, 12]]);
  assert.deepEqual(gains(repeat(4, SIDE_GAP), [SIDE_I]), [[800 + 2000, 14]]);
});

Deno.test("back-to-back multiplies the table's points alone, and the level multiplies them all", () => {
  assert.deepEqual(gains(repeat(8, SIDE_GAP), [SIDE_I, SIDE_I], [], 3), [[3 * 800, 4], [3 * (1200 + 50 + 2000), 15]]);
  assert.deepEqual(gains([".########."], [placed("T", [1, 1])], ["cw"], 3), [[300, 0]]);
});

Deno.test("a row of soft drop scores 1 and of hard drop 2 at any level, and falling scores nothing", () => {
  const file: GameFile = solo("marathon", {
    options: { level: 2 },
    queue: ["O"],
    inputs: [[793, "soft"], [794, "+soft"], [875, "-soft"], [876, "hard"]],
  });
  assert.deepEqual([793, 794, 875, 876].map((ms) => playerAt(file, ms).score), [1, 2, 4, 4 + 2 * 14]);
});
