/** Goals, limits and stars, on stages made for the purpose. */
import assert from "node:assert/strict";
import { leftOf } from "../../src/journey/goals.ts";
import { judgeStage, measured, starsEarned } from "../../src/journey/judge.ts";
import { readStage } from "../../src/journey/read_stage.ts";
import { solutionOf } from "../../src/journey/stage.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import { writeBoard } from "../../src/record/board_text.ts";

const PLAIN = {
  game: { mode: "fruit", gravity: false },
  houseRules: { well: [6, 8] },
  goals: [{ kind: "empty" }],
  stars: { by: "pieces", two: 2, three: 1 },
};
const upright = (x: number, fruits?: string) => ({ shape: "I", at: [x, 6], turns: 1, fruits });

/** Drops every piece of `queue` where it starts, a second apart. */
function played(board: string[], queue: unknown[], more: object) {
  const solution = [queue.map(() => "1000 hard").join(" ")];
  const stage = readStage("test", { ...PLAIN, players: [{ board, queue }], solution, ...more });
  const judge = judgeStage(stage), game = solutionOf(stage), timeline = createTimeline(game, { observers: [judge] });
  timeline.play(game.until, { stopsAt: () => judge.statusOn(timeline) !== "open" });
  return {
    left: stage.goals.map((goal) => leftOf(goal, timeline.match, timeline.seenBy(judge))),
    status: judge.statusOn(timeline),
    stars: starsEarned(stage, judge, timeline),
    measure: measured(stage, judge, timeline),
    board: writeBoard(timeline.match.players[0].well),
  };
}

Deno.test("each goal counts what is left of it", () => {
  const counted = ["pick", "score", "chain", "burst", "lines", "survive"].map((kind) => ({ kind, count: 100 }));
  const goals = [
    ...counted,
    { kind: "pick", count: 100, fruit: "p" },
    ...["free", "stones", "empty"].map((kind) => ({ kind })),
  ];
  // Three apples burst, and then three pears.
  const { left, board } = played(["....#.", "..p.o.", ".aapp."], [upright(0, "agbo")], { goals });
  assert.deepEqual(board, ["o.....", "b...#.", "g...o."]);
  assert.deepEqual(left, [94, 10, 98, 97, 100, 99, 97, 1, 1, 5]);
});

Deno.test("stars fall with the pieces used, and the last piece allowed still has its chain", () => {
  const outcome = (wasted: number, pieces: number) => {
    const queue = [...Array(wasted).fill(upright(5, "gggg")), upright(0, "agbo")];
    const { status, stars } = played(["..p...", ".aapp."], queue, { goals: [{ kind: "chain", count: 2 }], pieces });
    return `${status} ${stars}`;
  };
  assert.deepEqual([0, 1, 2, 3].map((wasted) => outcome(wasted, 3)), ["solved 3", "solved 2", "solved 1", "failed 0"]);
});

Deno.test("stars can go by the time, and by the highest that the stack has stood", () => {
  const measure = (by: string) =>
    played([], [upright(0, "agbo"), upright(3, "pppp")], {
      goals: [{ kind: "pick", count: 3 }],
      stars: { by, two: 9, three: 1 },
    }).measure;
  assert.deepEqual([measure("seconds"), measure("height")], [3, 4]);
});

Deno.test("stones come after every so many pieces, and a piece that ends the game is not survived", () => {
  const survive = (count: number, stonesEvery: number) =>
    played([], Array(count).fill({ shape: "I", at: [3, 7], fruits: "aaaa" }), {
      houseRules: { well: [6, 8], stonesEvery },
      goals: [{ kind: "survive", count }],
    });
  assert.deepEqual([survive(5, 2).status, survive(5, 2).board.length], ["solved", 2]);
  const buried = played(["#.....", "#.....", "#.....", "#....."], [{ shape: "I", at: [3, 3], fruits: "aaaa" }], {
    houseRules: { well: [6, 4], stonesEvery: 1 },
    goals: [{ kind: "survive", count: 1 }],
  });
  assert.equal(buried.status, "failed");
});

Deno.test("a mistake in a stage's file is named", () => {
  const mistakes: [object, RegExp][] = [
    [{ goals: [{ kind: "pik", count: 3 }] }, /^stage test: goals\[0\]\.kind: unknown goal "pik" \(did you mean "pick"/],
    [{ goals: [{ kind: "pick" }] }, /goals\[0\]: pick needs a count/],
    [{ goals: [{ kind: "empty", count: 1 }] }, /empty takes no count/],
    [{ players: [{ board: ["aa........"] }] }, /must be 6 cells wide/],
    [{ solution: ["10 hard 10 jump"] }, /solution\[0\]\[1\]: unknown action "jump"/],
    [{ game: { mode: "chess" } }, /game: mode: unknown mode/],
  ];
  for (const [more, message] of mistakes) assert.throws(() => readStage("test", { ...PLAIN, ...more }), { message });
});
