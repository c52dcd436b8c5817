import assert from "node:assert/strict";
import type { Game } from "../../src/record/game.ts";
import type { Judgement } from "../../src/match/judge.ts";
import { judgePuzzle } from "../../src/match/puzzle_judge.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import type { PuzzleGoal } from "../../src/record/puzzle.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { readGame } from "../../src/record/read.ts";
import { readInputs } from "../../src/record/read_inputs.ts";
import { runGame } from "../../src/match/run.ts";
import { writeGame } from "../../src/record/write.ts";
import { type GameFile, placed, repeat, solo, taps } from "../support/games.ts";

const LONGER_THAN_A_CHAIN_MS = 3000;

function verdictOf(game: Game, inputs = game.inputs, afterMs = LONGER_THAN_A_CHAIN_MS): Judgement {
  const judge = judgePuzzle(game.puzzle!.goal), until = (inputs.at(-1)?.ms ?? 0) + afterMs;
  const timeline = createTimeline({ ...game, inputs, until }, { observers: [judge] });
  timeline.play(until);
  return judge.statusOn(timeline);
}

function posed(file: GameFile, goal: PuzzleGoal): Game {
  return readGame({ ...file, puzzle: { title: "A", lesson: "B", goal } });
}

for (const { id, game } of PUZZLES) {
  const { goal, solution } = game.puzzle!;

  Deno.test(`${id}: the stored solution solves it with its last key, and dropping alone fails`, () => {
    assert.equal(verdictOf(game, solution), "solved");
    assert.equal(verdictOf(game, solution.slice(0, -2)), "open");
    const drops = taps("hard ".repeat(goal.pieces), 0, LONGER_THAN_A_CHAIN_MS);
    assert.equal(verdictOf(game, readInputs(game.rules, 0, drops, "drops")), "failed");
  });

  Deno.test(`${id}: starts untouched and without gravity, with all its pieces in view`, () => {
    assert.deepEqual([game.gravity, game.until], [false, 0]);
    assert.equal(game.players[0].queue!.length, goal.pieces);
    assert.ok(goal.pieces <= 1 + game.rules.previews);
    assert.deepEqual(game.rules.mark(runGame(game).players[0].well).cells, []);
    assert.deepEqual(readGame(JSON.parse(writeGame(game))).puzzle, game.puzzle);
  });
}

Deno.test("the puzzles come as seven of fruit, seven of T-spins and six in 3D", () => {
  const groups = PUZZLES.map(({ game: { rules } }) => rules.size.depth > 1 ? "3D" : rules.spin ? "spin" : "fruit");
  assert.deepEqual(groups, [...repeat(7, "fruit"), ...repeat(7, "spin"), ...repeat(6, "3D")]);
});

Deno.test("a verdict waits for the last piece's chain to end", () => {
  const queue = [placed("I", [6, 9], 0, "bgpg")];
  const file = solo("fruit", { board: ["..a.......", "aabb......"], queue, inputs: taps("hard") });
  const at = (chain: number): Judgement[] =>
    [399, 400].map((ms) => verdictOf(posed(file, { pieces: 1, chain }), undefined, ms));
  assert.deepEqual([at(1), at(2), at(3)], [["open", "solved"], ["open", "solved"], ["open", "failed"]]);
});

Deno.test("rows add up over the pieces allowed, and later pieces do not count", () => {
  const queue = repeat(2, placed("I", [1, 9]));
  const file = solo("marathon", { board: repeat(2, "....######"), queue, inputs: taps("hard hard") });
  assert.equal(verdictOf(posed(file, { pieces: 2, lines: 2, empty: true })), "solved");
  assert.equal(verdictOf(posed(file, { pieces: 1, lines: 2 })), "failed");
  assert.equal(verdictOf(posed(file, { pieces: 1, lines: 1, empty: true })), "failed");
});

Deno.test("the judge goes back with its timeline", () => {
  const [{ game }] = PUZZLES, { goal, solution: inputs } = game.puzzle!, judge = judgePuzzle(goal);
  const timeline = createTimeline({ ...game, inputs, until: 60_000 }, { observers: [judge] });
  const statuses = [60_000, 0, 60_000].map((ms) => (timeline.seek(ms), judge.statusOn(timeline)));
  assert.deepEqual(statuses, ["solved", "open", "solved"]);
});

Deno.test("a mini is not the T-spin that a goal asks for", () => {
  const file = solo("marathon", { board: [".#########"], queue: [placed("T", [1, 1])], inputs: taps("cw hard") });
  assert.equal(runGame(readGame(file)).players[0].score, 200);
  assert.equal(verdictOf(posed(file, { pieces: 1, tSpin: 1 })), "failed");
});

Deno.test("losing the game fails the puzzle, with pieces to spare", () => {
  const file = solo("classic", { inputs: taps("hard ".repeat(40)) });
  assert.equal(verdictOf(posed(file, { pieces: 99, lines: 9 })), "failed");
});
