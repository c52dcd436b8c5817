/** The review's command and its workers, run for real. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { threadedReview } from "../../src/platform/desktop/threaded_review.ts";
import { createWorkers } from "../../src/platform/desktop/workers/workers.ts";
import { readGame } from "../../src/record/read.ts";
import { type GradedMove, reviewSeat } from "../../src/review/review.ts";
import { placed, repeat, solo, taps } from "../support/games.ts";
import { until } from "./support/desktop.ts";

const GAME = solo("classic", {
  board: repeat(3, "#########."),
  queue: [placed("O", [1, 11]), placed("I", [8, 15]), "T"],
  inputs: taps("hard hard", 100, 100),
});

function review(input: unknown, ...flags: string[]) {
  const args = ["run", "-qA", join(import.meta.dirname!, "../../main.ts"), "review", "-", ...flags];
  return spawnSync(Deno.execPath(), args, { input: JSON.stringify(input), encoding: "utf8" });
}

Deno.test("review prints a line of JSON for each game, or words, and refuses a bad file", () => {
  const [first, empty] = review([GAME, { mode: "versus" }], "--json").stdout.trim().split("\n").map((line) =>
    JSON.parse(line)
  );
  const [{ accuracy, moves }] = first.players;
  assert.deepEqual([moves.length, moves[1].ms, moves[1].grade, accuracy < 60], [2, 200, "blunder", true]);
  assert.deepEqual(empty, { players: repeat(2, { accuracy: 100, moves: [] }) });
  assert.match(review(GAME).stdout, /^player 1: accuracy [\d.]+; .*blunder 1\n +0:00\.2 +piece 2 +blunder +Covers 3/);
  const { status, stderr } = review({ mode: "chess" });
  assert.deepEqual([status, stderr.trim().split("\n").length], [2, 1]);
});

Deno.test("a review in a thread of its own gives the same grades, and tells of a failure", async () => {
  const start = threadedReview(createWorkers()), moves: GradedMove[] = [], causes: string[] = [];
  const listener = { graded: (move: GradedMove) => moves.push(move), failed: (cause: string) => causes.push(cause) };
  const stops = [GAME, { mode: "chess" }].map((file) => start({ file: JSON.stringify(file), seat: 0 }, listener));
  await until("both threads", () => moves.length === 2 && causes.length === 1);
  for (const stop of stops) stop();
  assert.deepEqual(moves, [...reviewSeat(readGame(GAME), 0)]);
  assert.match(causes[0], /chess/);
});
