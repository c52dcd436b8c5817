import assert from "node:assert/strict";
import {
  boards,
  type GameFile,
  isEven,
  type Placed,
  placed,
  playerAt,
  range,
  repeat,
  solo,
  tally,
  taps,
  timesOf,
} from "../support/games.ts";

function dropping(piece: Placed, board: string[], level = 1): GameFile {
  return solo("fruit", { options: { level }, board, queue: [piece], inputs: taps("hard"), until: 700 });
}

/** `drawing` is the board before the drop, and once all has cleared. */
function assertDrop(piece: Placed, points: number, drawing: string): void {
  const [before, after] = boards(drawing);
  const { board, score } = playerAt(dropping(piece, before));
  assert.deepEqual({ board, score }, { board: after, score: points });
}

function lying(x: number, fruits: string): Placed {
  return placed("I", [x + 2, 15], 0, fruits);
}

function upright(x: number, fruitsFromBelow: string): Placed {
  return placed("I", [x, 15], 1, fruitsFromBelow);
}

Deno.test("every cell is one of five fruits, drawn evenly and each by itself", () => {
  const paints = range(600).map((seed) => playerAt(solo("fruit", { seed })).piece!.fruits!);
  const fruits = tally(paints.join("")), pairs = tally(paints.flatMap((paint) => [paint.slice(0, 2), paint.slice(2)]));
  assert.deepEqual([[...fruits.keys()].sort().join(""), pairs.size], ["abgop", 25]);
  assert.ok(isEven(fruits) && isEven(pairs));
});

Deno.test("fruits turn with their cells", () => {
  const file = solo("fruit", { queue: [placed("L", [1, 9], 0, "gabp")], inputs: taps("ccw hard") });
  assert.deepEqual(playerAt(file).board, [".p........", ".b........", ".ag......."]);
});

Deno.test("two of a kind stay, and so do three with a gap or round a corner", () => {
  assertDrop(
    lying(3, "gaap"),
    0,
    `
    g.........  g.........
    gg........  gg.gaap...`,
  );
});

Deno.test("three in a row vanish for 30 points, and longer runs for 10 a fruit", () => {
  assertDrop(lying(2, "gabp"), 30, "gg........  ...abp....");
  assertDrop(lying(2, "gggg"), 60, "gg........  ..........");
});

Deno.test("three in a column vanish, and what stood on them comes down", () => {
  assertDrop(
    upright(0, "abpo"),
    30,
    `
    ..........  o.........
    a.........  p.........
    a.........  b.........`,
  );
});

Deno.test("three on either diagonal vanish", () => {
  assertDrop(
    upright(2, "abpo"),
    30,
    `
    ..........  ..o.......
    .p........  ..b.......
    p#........  .#a.......`,
  );
  assertDrop(
    upright(7, "abpo"),
    30,
    `
    ..........  .......o..
    ........p.  .......b..
    ........#p  .......a#.`,
  );
});

Deno.test("a run does not wrap round the edge of the well", () => {
  assertDrop(
    lying(6, "abgg"),
    0,
    `
    g.........  g.........
    #.........  #.....abgg`,
  );
});

Deno.test("a fruit in two runs counts once", () => {
  assertDrop(upright(2, "ooob"), 50, "oo........  ..b.......");
});

Deno.test("a full row vanishes for 100 points; stones fill it but never match", () => {
  assertDrop(
    lying(6, "gabp"),
    100,
    `
    ###.......  ..........
    ######....  ###.......`,
  );
});

Deno.test("a run inside a full row scores as both, and its cells go only once", () => {
  assertDrop(lying(6, "gggp"), 130, "######....  ..........");
  const { lines, attack } = playerAt(dropping(lying(6, "gggp"), ["######...."]));
  assert.deepEqual({ lines, attack }, { lines: 1, attack: 0 });
});

Deno.test("a cell moves down only by what was removed beneath it, so old gaps stay", () => {
  assertDrop(
    lying(6, "gabp"),
    30,
    `
    a..o......  ...o......
    ..........  a.........
    bp........  ..........
    ooo.......  bp........
    #.#.......  #.#...gabp`,
  );
});

Deno.test("each step of a chain shows for 200 ms, and step n scores n times", () => {
  const [start, locked, first, second, third] = boards(`
    ..........  ..p.......  ..........  ..........  ..........
    ..........  ..b.......  ..p.......  ..........  ..........
    bb........  bba.......  ..b.......  ..p.......  ..........
    gg.aa.....  gggaa.....  bbaaa.....  bbb.......  ..p.......`);
  const file = dropping(upright(2, "gabp"), start);
  const seen = [0, 199, 200, 399, 400, 599, 600].map((ms) => playerAt(file, ms));
  assert.deepEqual(seen.map(({ board }) => board), [locked, locked, first, first, second, second, third]);
  assert.deepEqual(seen.map(({ score }) => score), [0, 0, 30, 30, 90, 90, 180]);
  assert.deepEqual(timesOf(file, "appear"), [0, 600]);
});

Deno.test("the level rises with every 1,000 points, and does not multiply them", () => {
  const after = (rows: number): number[] => {
    const { score, level } = playerAt(dropping(lying(0, "gabp"), repeat(rows, "##########"), 5));
    return [score, level];
  };
  assert.deepEqual([after(9), after(10)], [[900, 5], [1000, 6]]);
});
