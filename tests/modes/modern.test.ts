/** Bags, hold, topping out, and the goal of each modern mode. */
import assert from "node:assert/strict";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import {
  cellsAt,
  eventsOf,
  type GameFile,
  placed,
  playerAt,
  range,
  repeat,
  solo,
  stateAt,
  taps,
  timesOf,
  type Values,
} from "../support/games.ts";

function dealt(file: GameFile): string {
  return eventsOf(file).map((event) => event.kind === "appear" ? event.piece.shape : "").join("");
}

/** The first 21 pieces, spread over the floor so that they all find room. */
function threeBags(seed: number): string {
  const moves = ["left left left", "right right right right", "soft"];
  return dealt(solo("sprint", { seed, inputs: range(20).flatMap((i) => taps(`${moves[i % 3]} hard`, i)) }));
}

Deno.test("pieces come in shuffled bags of seven, so at most 12 others come between two of a shape", () => {
  const deals = range(150).map(threeBags);
  for (const deal of deals) {
    assert.deepEqual(deal.match(/.{7}/g)!.map((bag) => [...bag].sort().join("")), repeat(3, "IJLOSTZ"));
  }
  assert.equal(new Set(deals).size, deals.length);
  const waits = deals.flatMap((deal) => [...deal].map((shape, i) => deal.indexOf(shape, i + 1) - i - 1));
  assert.equal(Math.max(...waits), 12);
});

Deno.test("five previews are always known, and they are what comes", () => {
  const file = solo("marathon", { inputs: taps("hard ".repeat(8), 1, 1) });
  for (const ms of range(4)) {
    const game = readGame({ ...file, until: ms });
    const previews = runGame(game).players[0].queue.slice(0, game.rules.previews).map((piece) => piece.shape);
    assert.equal(previews.join(""), dealt(file).slice(ms + 1, ms + 6));
  }
});

Deno.test("hold takes the next piece at first and swaps after that, once for each piece", () => {
  const file = solo("marathon", { queue: ["T", "I", "O", "S"], inputs: taps("hold hold hard hold hold hard", 1, 1) });
  assert.equal(range(7).map((ms) => playerAt(file, ms).piece?.shape).join(""), "TIIOTTS");
});

Deno.test("a held piece comes back at the top, unturned", () => {
  const file = solo("marathon", { queue: [placed("T", [1, 5], 1), "I"], inputs: taps("hold hard hold") });
  assert.deepEqual(cellsAt(file), [[3, 19], [4, 19], [5, 19], [4, 20]]);
});

Deno.test("a clear takes no time", () => {
  const file = solo("marathon", {
    board: ["#.........", "######...."],
    queue: [placed("I", [7, 0]), "O"],
    inputs: taps("hard", 5),
  });
  const { board, lines, piece } = playerAt(file);
  assert.deepEqual([board, lines, piece?.shape], [["#........."], 1, "O"]);
});

Deno.test("a new piece stays at row 20 if row 19 is taken, and ends the game if it overlaps the stack", () => {
  const onTower = (height: number): GameFile => solo("marathon", { board: repeat(height, "....#....."), queue: ["T"] });
  assert.deepEqual(cellsAt(onTower(20))[1], [4, 20]);
  assert.deepEqual([stateAt(onTower(21)).status, playerAt(onTower(21)).piece], ["over", null]);
});

Deno.test("a piece that locks wholly above row 19 ends the game, and one that reaches row 19 does not", () => {
  const status = (height: number): string => {
    return stateAt(
      solo("marathon", { board: repeat(height, "#........."), queue: [placed("O", [0, 38])], inputs: taps("hard") }),
    ).status;
  };
  assert.deepEqual([19, 20].map(status), ["playing", "over"]);
});

/** One clear of `rows` rows that were full already. */
function cleared(mode: string, rows: number, options: Values = {}): [status: string, level: number] {
  const { status, players } = stateAt(solo(mode, { options, board: repeat(rows, "IIIIIIIIII"), inputs: taps("hard") }));
  return [status, players[0].level];
}

Deno.test("Marathon gains a level every 10 rows and is won at its goal, unless that is 0", () => {
  assert.deepEqual(cleared("marathon", 9, { level: 4, goal: 10 }), ["playing", 4]);
  assert.deepEqual(cleared("marathon", 10, { level: 4, goal: 10 }), ["won", 5]);
  assert.deepEqual(cleared("marathon", 10, { goal: 0 }), ["playing", 2]);
});

Deno.test("Marathon scores a clear at the level before it", () => {
  const file = solo("marathon", {
    board: repeat(13, "#########."),
    queue: repeat(3, placed("I", [9, 2], 1)),
    inputs: taps("hard hard hard"),
  });
  const { score, level } = playerAt(file);
  assert.deepEqual({ score, level }, { score: 800 + 1250 + 1300, level: 2 });
});

Deno.test("Sprint is won in the tick of its fortieth row, and never speeds up", () => {
  const fiveOs = [0, 2, 4, 6, 8].map((x) => placed("O", [x, 0]));
  const file = solo("sprint", { queue: repeat(21, fiveOs).flat(), inputs: taps("hard ".repeat(105), 10, 10) });
  const { status, ms, players: [{ lines, level }] } = stateAt(file);
  assert.deepEqual({ status, ms, lines, level }, { status: "won", ms: 1000, lines: 40, level: 1 });
});

Deno.test("Ultra ends at 120 s, and its last tick still counts", () => {
  const file = solo("ultra", {
    queue: repeat(20, "I"),
    inputs: [[120_000, "hard"], [120_001, "hard"]],
    until: 130_000,
  });
  assert.deepEqual([stateAt(file).status, stateAt(file).ms, stateAt(file, 119_999).status], [
    "won",
    120_000,
    "playing",
  ]);
  assert.equal(timesOf(file, "lock").at(-1), 120_000);
});

Deno.test("Dig starts with 9 grey rows, or its goal if that is fewer, each with one gap in a new place", () => {
  for (const [goal, rows] of [[18, 9], [4, 4]]) {
    const { board } = playerAt(solo("dig", { options: { goal } }));
    assert.equal(board.length, rows);
    board.forEach((row, i) => {
      assert.equal(row.replaceAll("#", ""), ".");
      assert.notEqual(row, board[i + 1]);
    });
  }
});

Deno.test("Dig refills to 9 rows, but never beyond what is left of its goal", () => {
  const greyAfterTwoDug = (goal: number): number => {
    const file = solo("dig", {
      options: { goal },
      board: repeat(2, "########.."),
      queue: [placed("O", [8, 0])],
      inputs: taps("hard", 1),
    });
    assert.equal(playerAt(file, 0).board.length, 2);
    return playerAt(file).board.length;
  };
  assert.deepEqual([18, 11, 10, 3].map(greyAfterTwoDug), [9, 9, 8, 1]);
});

Deno.test("Dig counts only rows that held garbage", () => {
  const status = (row: string): string => {
    return stateAt(
      solo("dig", { options: { goal: 1 }, board: [row], queue: [placed("I", [7, 0])], inputs: taps("hard") }),
    ).status;
  };
  assert.deepEqual(["LLLJJJ....", "######...."].map(status), ["playing", "won"]);
});
