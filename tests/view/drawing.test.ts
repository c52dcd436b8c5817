import assert from "node:assert/strict";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { FLOATS_PER_VERTEX } from "../../src/scene/mesh.ts";
import { textWidth, wrap } from "../../src/scene/text.ts";
import { step } from "../../src/sim/step.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { formatCount, formatTime } from "../../src/text/notation.ts";
import { paceOf } from "../../src/view/screens/result.ts";
import { stackOf } from "../../src/view/solid/stack.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";

const drawsOf = (game: Pretend) => game.picture().layers.find((layer) => layer.kind === "solids")!.draws;
const brickOf = (game: Pretend) => drawsOf(game).findLast((draw) => draw.material === "solid")!;

Deno.test("a stack's mesh has only uncovered faces, and is built again only when the stack changes", () => {
  const board = Array(3).fill("CCC../CCC../CCC../...../.....");
  const game = readGame({ mode: "box", players: [{ board, queue: [{ shape: "bonus", at: [4, 5, 4] }] }] });
  const match = runGame(game), stack = () => stackOf(game.rules, match.players[0].well), first = stack();
  assert.equal(first.meshOf(0, 10).length / FLOATS_PER_VERTEX / 6, 5 * 9); // A block's sides and top.
  step(match, game.rules, [{ ms: 1, seat: 0, action: "left", down: true }]);
  assert.equal(stack(), first);
  step(match, game.rules, [{ ms: 2, seat: 0, action: "hard", down: true }]);
  assert.equal(stack().meshOf(0, 10).length / FLOATS_PER_VERTEX / 6, 5 * 9 + 5);
});

Deno.test("a 3D turn is drawn on its way for 80 ms, though it has happened at once", () => {
  const game = startApp({
    file: { mode: "box", players: [{ queue: [{ shape: "trio", at: [2, 6, 2] }] }] },
    framesPerSecond: 1000,
  });
  const isSquare = () => brickOf(game).mesh.every((value, i) => i % FLOATS_PER_VERTEX > 2 || Number.isInteger(value));
  game.tap("KeyD");
  assert(!isSquare());
  game.wait(70);
  assert(isSquare());
});

Deno.test("a refused turn flashes the one cube that blocked it", () => {
  const board = ["...../...../..C../...../.....", ...Array(5).fill("...../...../...../...../.....")];
  const game = startApp({ file: { mode: "box", players: [{ board, queue: [{ shape: "trio", at: [2, 4, 2] }] }] } });
  game.tap("KeyD");
  const { mesh, material } = drawsOf(game).at(-1)!;
  const heights = new Set(mesh.filter((_, i) => i % FLOATS_PER_VERTEX === 1));
  assert.deepEqual([material, mesh.length / FLOATS_PER_VERTEX, [...heights].sort()], ["xray", 36, [5, 6]]);
});

Deno.test("pace is pieces a second over each stretch of the game", () => {
  assert.deepEqual(paceOf([500, 1000, 1500, 1900, 1950, 1990, 3000, 4000], 4000), [3, 1]);
  assert.deepEqual(paceOf([], 0), [0]);
});

Deno.test("counts and times read as people write them", () => {
  assert.deepEqual([0, 999, 1234567].map((count) => formatCount(ENGLISH, count)), ["0", "999", "1,234,567"]);
  assert.deepEqual(
    [formatTime(ENGLISH, 61_099, 1), formatTime(ENGLISH, 61_099, 3), formatTime(ENGLISH, 3_600_000, 0)],
    [
      "1:01.0",
      "1:01.099",
      "60:00",
    ],
  );
});

Deno.test("wrapped text keeps every word and fits its width", () => {
  const words = "Three of a kind in a row, a column or a diagonal burst.", lines = wrap(words, 14, 120);
  assert.equal(lines.join(" "), words);
  assert(lines.length > 2 && lines.every((line) => textWidth(line, 14) <= 120));
});

Deno.test("the can says how far up its brick is while that is drawn nearer", () => {
  assert(startApp({ file: { mode: "can", players: [{ queue: ["bonus"] }] } }).shows("The brick is 99 layers up"));
});
