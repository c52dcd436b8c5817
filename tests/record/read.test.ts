import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readGame, readGames } from "../../src/record/read.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { cellsAt, placed, playerAt, repeat, solo, stateAt, taps } from "../support/games.ts";

Deno.test("only the mode is required", () => {
  const { seed, until, inputs, options } = readGame({ mode: "fruit" });
  assert.deepEqual({ seed, until, inputs, options }, {
    seed: 0,
    until: 0,
    inputs: [],
    options: { level: 1, kicks: false },
  });
});

Deno.test("until defaults to the last input of either player", () => {
  assert.equal(readGame({ mode: "versus", players: [{ inputs: [[70, "left"]] }, { inputs: [[30, "cw"]] }] }).until, 70);
});

Deno.test("+ presses, - releases, and a bare action does both", () => {
  const { inputs } = readGame(solo("fruit", { inputs: taps("+left cw -left", 1, 1) }));
  assert.deepEqual(inputs.map(({ ms, action, down }) => [ms, action, down]), [[1, "left", true], [2, "cw", true], [
    2,
    "cw",
    false,
  ], [3, "left", false]]);
});

Deno.test("handling values that are left out take their defaults", () => {
  assert.deepEqual(readGame(solo("sprint", { handling: { arr: 0 } })).players[0].handling, {
    ...DEFAULT_HANDLING,
    arr: 0,
  });
});

Deno.test("names may be in any letter case", () => {
  const typed = solo("ORCHARD", {
    options: { bricks: "Solid" },
    queue: [placed("Tee", [2, 5, 2], 0, "GABP"), "BAR"],
    inputs: taps("+CCWX Hard"),
  });
  const plain = solo("orchard", {
    options: { bricks: "solid" },
    queue: [placed("tee", [2, 5, 2], 0, "gabp"), "bar"],
    inputs: taps("+ccwX hard"),
  });
  assert.deepEqual(stateAt(typed), stateAt(plain));
  assert.equal(playerAt(solo("classic", { queue: ["t"] })).piece?.shape, "T");
});

Deno.test("a file may have a byte-order mark and CRLF, and be UTF-16 if it has the mark", () => {
  const text = '{\r\n  "mode": "can",\r\n  "seed": 5\r\n}\r\n';
  const marked = `\uFEFF${text}`, wide = Buffer.from(marked, "utf16le");
  for (const bytes of [Buffer.from(text), Buffer.from(marked), wide, Buffer.from(wide).swap16()]) {
    assert.deepEqual(readGames(bytes).map((game) => [game.mode.id, game.seed]), [["can", 5]]);
  }
});

function titleRead(title: string): string {
  const file = { mode: "fruit", puzzle: { title, lesson: "Drop.", goal: { pieces: 1, chain: 1 } } };
  return readGames(Buffer.from(JSON.stringify(file, null, "\u00a0")))[0].puzzle!.title;
}

Deno.test("a no-break space reads as a space, and an accent joins its letter", () => {
  assert.equal(titleRead("Zoe\u0308\u00a0wins\u202f!"), "Zoë wins !");
});

Deno.test("a title is as long as it looks, and what it holds counts toward no other limit", () => {
  for (const title of ["👨‍👩‍👧".repeat(40), '\\"['.repeat(13), "[".repeat(40), '"until": 99999999,']) {
    assert.equal(titleRead(title), title);
  }
});

Deno.test("only the file's size limits the inputs, and with an until they may come at any time", () => {
  const inputs = [...repeat(10_001, [1, "cw"]), [86_400_001, "cw"]];
  assert.equal(readGames(Buffer.from(JSON.stringify({ mode: "fruit", players: [{ inputs }], until: 5 })))[0].until, 5);
});

Deno.test("the limits themselves are accepted", () => {
  assert.equal(readGames(Buffer.from(JSON.stringify(repeat(10_000, { mode: "fruit" })))).length, 10_000);
  assert.equal(readGame({ mode: "fruit", until: 86_400_000 }).until, 86_400_000);
});

Deno.test("a board's last string is y 0, and a layer's first row is z 0", () => {
  const file = solo("box", {
    options: { size: 3 },
    board: ["A../.../...", "B../.../..C"],
    queue: [placed("bonus", [2, 5, 2]), placed("bonus", [0, 5, 0])],
    inputs: taps("hard hard"),
  });
  assert.deepEqual(playerAt(file).board, ["O../.../...", "A../.../..O", "B../.../..C"]);
});

Deno.test("the queue comes first, and then the mode deals what it would have dealt", () => {
  const dealtFirst = playerAt(solo("marathon", { seed: 3 })).piece;
  assert.deepEqual(playerAt(solo("marathon", { seed: 3, queue: ["O"], inputs: taps("hard") })).piece, dealtFirst);
});

Deno.test("a piece placed where the mode would not start it ends the game at 0 ms", () => {
  for (const at of [[0, 5], [4, 20], [4, 1], [4, -9]]) {
    const { status, ms } = stateAt(solo("classic", { board: ["....#....."], queue: [placed("T", at)], until: 50 }));
    assert.deepEqual([status, ms], ["over", 0], String(at));
  }
  assert.deepEqual(cellsAt(solo("classic", { queue: [placed("T", [4, 1])] }))[1], [4, 0]);
});
