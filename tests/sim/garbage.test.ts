import assert from "node:assert/strict";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { step } from "../../src/sim/step.ts";
import { stateLine } from "../../src/match/state_line.ts";
import {
  cellsAt,
  type GameFile,
  greyLayer,
  placed,
  playerAt,
  range,
  repeat,
  type Seat,
  stateAt,
  taps,
  timesOf,
  versus,
} from "../support/games.ts";
import { assertNoOverlap, countCells } from "../support/invariants.ts";

/** Clears `rows` rows at 200 ms under Classic rules. */
function sender(rows: number): Seat {
  return { board: repeat(rows, "##########"), queue: [placed("O", [1, 14])], inputs: taps("hard") };
}

/** Clears four rows, which attack with 4, at each of `times` under modern rules. */
function modernSender(...times: number[]): Seat {
  return {
    board: ["#.........", ...repeat(4 * times.length, "#########.")],
    queue: times.map(() => placed("I", [9, 2], 1)),
    inputs: times.map((ms) => [ms, "hard"]),
  };
}

/** The right player's board, with "garbage" for each row that is grey but for one gap. */
function received(file: GameFile, ms: number, seat = 1): string[] {
  return playerAt(file, ms, seat).board.map((row) => row.replace(/[#/]/g, "") === "." ? "garbage" : row);
}

function garbageAt(file: GameFile, ms: number, seat = 1): number {
  return received(file, ms, seat).filter((row) => row === "garbage").length;
}

Deno.test("garbage rises in the tick of the clear, not when the opponent next lands a piece", () => {
  for (const rows of range(4, 1)) {
    const file = versus("classic", sender(rows), { board: ["TT........"] });
    assert.deepEqual(received(file, 199), ["TT........"]);
    assert.deepEqual(received(file, 200), ["TT........", ...repeat(rows, "garbage")]);
    assert.deepEqual([playerAt(file, 200).attack, playerAt(file, 200, 1).pieces], [rows, 0]);
  }
});

Deno.test("a layer that vanishes sends a grey layer with one gap", () => {
  const file = versus("box", { board: repeat(2, greyLayer(5)), queue: ["bonus"], inputs: taps("hard") }, {});
  assert.deepEqual([received(file, 199), received(file, 200)], [[], ["garbage", "garbage"]]);
});

Deno.test("step n of a fruit chain sends n - 1, and one more for each full row", () => {
  const chain = { board: ["bb........", "gg.aa....."], queue: [placed("I", [2, 15], 1, "gabp")], inputs: taps("hard") };
  assert.deepEqual([200, 400, 600].map((ms) => garbageAt(versus("fruit", chain, {}), ms)), [0, 1, 3]);
  const withRow = { ...chain, board: [...chain.board, "##########"] };
  assert.deepEqual([200, 400, 600].map((ms) => garbageAt(versus("fruit", withRow, {}), ms)), [1, 2, 4]);
});

Deno.test("a falling piece is lifted only as far as it must be, and keeps its fall clock", () => {
  const after = (y: number, ms = 200): number =>
    cellsAt(versus("classic", sender(3), { queue: [placed("I", [4, y])] }), ms, 1)[0][1];
  assert.deepEqual([0, 2, 3, 4].map((y) => after(y)), [3, 3, 3, 4]);
  assert.deepEqual([after(4, 799), after(4, 800)], [4, 3]);
});

Deno.test("garbage waits while the opponent shows a clear, and rises when that step ends", () => {
  const file = versus("classic", sender(2), {
    board: ["T.........", "LLLJJJ...."],
    queue: [placed("I", [8, 0])],
    inputs: taps("hard", 100),
  });
  assert.deepEqual(received(file, 299), ["T.........", "LLLJJJIIII"]);
  assert.deepEqual(received(file, 300), ["T.........", "garbage", "garbage"]);
});

Deno.test("garbage that rises between the steps of a chain leaves the chain whole", () => {
  const left = { board: ["##########"], queue: [placed("I", [2, 15], 0, "gabp")], inputs: taps("hard") };
  const file = versus("fruit", left, {
    board: ["bb........", "gg.aa....."],
    queue: [placed("I", [2, 15], 1, "gabp")],
    inputs: taps("hard", 100),
  });
  assert.deepEqual(received(file, 300), ["..p.......", "..b.......", "bbaaa.....", "garbage"]);
  assert.deepEqual(received(file, 700), ["..p.......", "garbage"]);
  assert.equal(playerAt(file, 700, 1).score, 30 + 60 + 90);
});

Deno.test("when both clear in one tick the cells add up, and garbage adds no empty row", () => {
  const file = versus("classic", sender(3), sender(1));
  assert.deepEqual(received(file, 200, 0), ["OO........", "OO........", "garbage"]);
  assert.deepEqual(received(file, 200, 1), ["OO........", "OO........", ...repeat(3, "garbage")]);
});

Deno.test("a player loses when garbage pushes cells or their piece out of the top, and not a row sooner", () => {
  const winner = (rows: number, right: Seat): unknown => stateAt(versus("classic", sender(rows), right, 200)).winner;
  const tower = { board: repeat(13, "T........."), queue: [placed("I", [6, 14])] };
  assert.deepEqual([winner(2, tower), winner(3, tower)], [null, 0]);
  const perched = { board: repeat(11, "T........."), queue: [placed("O", [1, 12])] };
  assert.deepEqual([winner(2, perched), winner(3, perched)], [null, 0]);
});

Deno.test("1 to 30 rows onto a high stack never overlap the piece, and a loss has its cause", () => {
  const stacks = [["classic", 9, "TTTTT....."], ["fruit", 12, "gaga#....."], [
    "box",
    5,
    "AAAAA/AA.../...../...../.....",
  ]] as const;
  for (const [rules, height, row] of stacks) {
    const outcomes = range(30, 1).map((rows) => {
      const game = readGame({ ...versus(rules, {}, { board: repeat(height, row) }), seed: rows });
      const match = runGame(game);
      match.players[1].incoming.push({ rows, readyMs: 0 });
      step(match, game.rules, []);
      const { winner, players: [, seen] } = stateLine(game, match), { outcome } = match.players[1];
      assertNoOverlap(game.rules.size, seen);
      assert.equal(winner, outcome ? 0 : null);
      assert.deepEqual(seen.board.slice(0, height), repeat(height, row));
      if (!outcome) assert.equal(countCells(seen.board.slice(height)), rows * (row.replaceAll("/", "").length - 1));
      return outcome;
    });
    assert.equal(outcomes[0], null);
    assert.deepEqual(new Set(outcomes.slice(8)), new Set(["buried"]));
  }
});

Deno.test("modern garbage waits 500 ms, and then for a lock", () => {
  const lockingAt = (ms: number): GameFile => versus("modern", modernSender(10), { inputs: [[ms, "hard"]] });
  assert.deepEqual([garbageAt(lockingAt(509), 2000), garbageAt(lockingAt(510), 510)], [0, 4]);
  assert.deepEqual([garbageAt(lockingAt(2000), 1999), garbageAt(lockingAt(2000), 2000)], [0, 4]);
});

Deno.test("modern garbage does not rise on a lock that clears", () => {
  const right = {
    board: ["T.........", "LLLJJJ...."],
    queue: [placed("I", [7, 19])],
    inputs: taps("hard hard", 600, 100),
  };
  assert.deepEqual([600, 700].map((ms) => garbageAt(versus("modern", modernSender(10), right), ms)), [0, 4]);
});

Deno.test("modern garbage rises at most 8 rows at a time", () => {
  const file = versus("modern", modernSender(10, 20), { inputs: taps("hard hard", 600, 100) });
  assert.deepEqual([playerAt(file, 20).attack, garbageAt(file, 600), garbageAt(file, 700)], [4 + 5, 8, 9]);
});

Deno.test("an attack first cancels waiting garbage one for one, and only the rest is sent", () => {
  const double: Seat = { board: ["T.........", ...repeat(2, "LLLLJJJJ..")], queue: [placed("O", [8, 0])] };
  const weaker = versus("modern", modernSender(10), { ...double, inputs: taps("hard hard", 100, 600) });
  assert.deepEqual([garbageAt(weaker, 700), timesOf(weaker, "attack", 1)], [3, []]);
  const stronger = versus("modern", { ...double, inputs: taps("hard hard", 10, 700) }, {
    ...modernSender(100),
    inputs: taps("hard hard", 100, 600),
  });
  assert.deepEqual([garbageAt(stronger, 710, 0), garbageAt(stronger, 710, 1), playerAt(stronger, 710, 1).attack], [
    3,
    0,
    4,
  ]);
});

Deno.test("modern attacks made in one tick cross, so neither seat cancels first", () => {
  const seat = { ...modernSender(10), inputs: taps("hard hard", 10, 500) };
  assert.deepEqual(range(2).map((i) => garbageAt(versus("modern", seat, seat), 510, i)), [4, 4]);
});

Deno.test("modern garbage that pushes the stack past row 39 loses the game", () => {
  const winner = (height: number): unknown => {
    return stateAt(
      versus("modern", modernSender(10), { board: repeat(height, "T........."), inputs: taps("hard", 600) }),
    ).winner;
  };
  assert.deepEqual([36, 37].map(winner), [null, 0]);
});
