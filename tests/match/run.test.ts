/** Running a game file, the state line that comes of it, and recordings. */
import assert from "node:assert/strict";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { recording, writeGame } from "../../src/record/write.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { step } from "../../src/sim/step.ts";
import { placed, playerAt, solo, stateAt, taps } from "../support/games.ts";

const EXAMPLE = solo("fruit", {
  seed: 7,
  board: ["gg.....bp."],
  queue: [placed("L", [4, 15], 0, "gabp"), placed("T", [4, 19], 0, "oopa")],
  inputs: [[10, "left"], [100, "+soft"], [200, "-soft"], [500, "hard"]],
  until: 2000,
});

Deno.test("the state line has its fields in order, with cells in the shape's order", () => {
  const player = '{"board":["...bp.....","..a....bp."],' +
    '"piece":{"shape":"T","cells":[[3,18],[4,17],[4,18],[5,18]],"fruits":"oopa"},' +
    '"pieces":1,"lines":0,"score":30,"level":1,"attack":0,"chain":1}';
  assert.equal(
    JSON.stringify({ ...stateAt(EXAMPLE), hash: "" }),
    `{"mode":"fruit","ms":2000,"status":"playing","winner":null,"hash":"","players":[${player}]}`,
  );
});

Deno.test("an empty board is [], a 3D cell has three numbers, and only fruit modes name fruits", () => {
  const { board, piece } = playerAt(solo("can", { queue: [placed("bonus", [1, 2, 3])] }));
  assert.deepEqual({ board, piece }, { board: [], piece: { shape: "bonus", cells: [[1, 2, 3]] } });
});

Deno.test("a board is printed from its highest cell down, with any empty rows beneath", () => {
  assert.deepEqual(playerAt(solo("classic", { board: ["..........", "T.........", ".........."] })).board, [
    "T.........",
    "..........",
  ]);
});

Deno.test("ticks run through until, and later inputs are ignored", () => {
  const file = solo("classic", { inputs: taps("hard hard", 100, 1) });
  assert.deepEqual([99, 100, 101].map((ms) => playerAt(file, ms).pieces), [0, 1, 2]);
});

Deno.test("a finished game stays as it is, whatever is pressed later", () => {
  const game = readGame(solo("sprint", { inputs: taps("hard ".repeat(40), 1, 1), until: 86_400_000 }));
  const match = runGame(game), hash = hashMatch(match);
  assert.deepEqual([match.status, match.ms], ["over", match.players[0].pieces]);
  assert.deepEqual(step(match, game.rules, [{ ms: match.ms + 1, seat: 0, action: "hard", down: true }]), []);
  assert.equal(hashMatch(match), hash);
});

Deno.test("a recording stops where the match stopped, and its result is what its inputs give", () => {
  const game = readGame(EXAMPLE), stopped = runGame({ ...game, until: 150 });
  const file = JSON.parse(writeGame(recording(game, game.inputs, stopped)));
  assert.deepEqual(file.players[0].inputs, [[10, "left"], [100, "+soft"]]);
  assert.deepEqual(file.result, { ms: 150, hash: stateAt(file).hash, players: [{ score: 0, lines: 0, pieces: 0 }] });
  assert.deepEqual(readGame(file).result, file.result);
});

Deno.test("placed pieces and their fruits are written as they were read", () => {
  for (const file of [EXAMPLE, solo("box", { queue: [placed("screw", [2, 5, 1], 3), "bar"] })]) {
    const written = JSON.parse(writeGame(readGame(file)));
    assert.deepEqual(written.players[0].queue, JSON.parse(JSON.stringify(file.players![0].queue)));
  }
});
