import assert from "node:assert/strict";
import { runGame } from "../../src/match/run.ts";
import { readGame } from "../../src/record/read.ts";
import { accuracyOf, isAtLeast } from "../../src/review/grades.ts";
import { REASON_KINDS } from "../../src/review/reasons.ts";
import { type GradedMove, reviewSeat } from "../../src/review/review.ts";
import { cellsOf } from "../../src/sim/piece.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { dealOpener } from "../../src/training/deal.ts";
import { OPENERS } from "../../src/training/openers.ts";
import ONLINE_ROUND from "../formats/2/online-round.json" with { type: "json" };
import { type GameFile, greyLayer, placed, repeat, type Seat, solo, taps, versus } from "../support/games.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";
import { startBuilding } from "../training/builder.ts";

const review = (file: GameFile, seat = 0) => [...reviewSeat(readGame(file), seat)];
const play = (mode: string, keys: string, parts: Parameters<typeof solo>[1]) =>
  review(solo(mode, { ...parts, inputs: taps(keys, 10, 10) }));
const reasonOf = ({ better }: GradedMove) =>
  better && ENGLISH(`reason-${better.reason.kind}`, { count: better.reason.count });
const verdictOf = (move: GradedMove) => [move.grade, reasonOf(move)];
const isMistake = ({ grade }: GradedMove) => isAtLeast(grade, "mistake");

const T_SLOT = { board: ["####......", "###...####", "####.#####"], queue: [..."TOOOOOO"], options: { hold: false } };

Deno.test("covering the well is a blunder, with the reason and the place where the piece belonged", () => {
  const [move] = play("classic", "hard", { board: repeat(4, "#########."), queue: [placed("I", [8, 15]), "O"] });
  assert.deepEqual(verdictOf(move), ["blunder", "Covers 4 empty cells."]);
  assert.deepEqual(cellsOf(move.better!.plan.piece).map(String).sort(), ["9,0,0", "9,1,0", "9,2,0", "9,3,0"]);
});

Deno.test("a brick laid over a gap in 3D is a mistake", () => {
  const board = [greyLayer(5, [0, 0])],
    [move] = play("box", "hard", { board, queue: [placed("square", [0, 8, 0]), "bar"] });
  assert(isMistake(move));
  assert.match(reasonOf(move)!, /^Covers/);
});

Deno.test("adding to a tower far above the rest of a tall well is a mistake", () => {
  const board = repeat(45, ["#.........", ...repeat(9, "..........")].join("/"));
  assert(isMistake(play("can", "hard", { board, queue: [placed("bar", [2, 60, 0]), "bonus"] })[0]));
});

Deno.test("spending the T is an inaccuracy where spins pay, and nothing in Sprint", () => {
  const keys = "right right right hard";
  assert.deepEqual(verdictOf(play("marathon", keys, T_SLOT)[0]), [
    "inaccuracy",
    "Spends the T, when a T-spin would have cleared 2 rows.",
  ]);
  assert(!isAtLeast(play("sprint", keys, T_SLOT)[0].grade, "inaccuracy"));
});

Deno.test("keeping a well for four rows is sound, and so is filling it a row at a time", () => {
  const board = repeat(4, "#########.");
  const [kept] = play("classic", "hard", { board, queue: [placed("L", [1, 15], 2), "O"] });
  const [skimmed] = play("sprint", "right right right right hard", { board: ["#######..."], queue: [..."TOIOIOI"] });
  assert.deepEqual([kept, skimmed].filter(({ grade }) => isAtLeast(grade, "inaccuracy")), []);
});

Deno.test("leaving an old gap unmended is no mistake", () => {
  const [move] = play("classic", "hard", { board: ["######....", "#.########"], queue: [placed("I", [2, 15]), "O"] });
  assert.deepEqual(verdictOf(move), ["inaccuracy", "Leaves a gap covered that could have been mended."]);
});

Deno.test("an overhang for a T-spin is sound", () => {
  const moves = play("marathon", "left left hard", { board: ["###...####", "####.#####"], queue: [..."OTIJLSZ"] });
  assert.deepEqual(moves.map(isMistake), [false]);
});

Deno.test("no piece of an opener is marked down", () => {
  for (const opener of OPENERS) {
    const deal = dealOpener(opener, 1), { follow, timeline } = startBuilding(deal);
    follow();
    const moves = [...reviewSeat({ ...deal.game, inputs: timeline.inputs, until: timeline.match.ms }, 0)];
    assert.deepEqual([moves.length > 6, accuracyOf(moves)], [true, 100], opener.id);
  }
});

Deno.test("a gap in rows that the goal will never need is no mistake", () => {
  const seat: Seat = { board: repeat(3, "######...."), queue: [placed("T", [2, 15], 2), ..."OOOOOO"] };
  const gradedWith = (goal: number) =>
    isMistake(play("sprint", "hard", { ...seat, options: { goal, hold: false } })[0]);
  assert.deepEqual([2, 40].map(gradedWith), [false, true]);
});

Deno.test("a grade goes by the pieces in view, and not by what came after", () => {
  for (const [mode, seen] of [["marathon", "SZOLJS"], ["classic", "SZ"], ["fruit", "SZ"]]) {
    const firstMove = (unseen: string, after: string) =>
      play(mode, `left hard ${after}`, { queue: [...seen + unseen] })[0];
    assert.deepEqual(firstMove("TIT", "hard hard"), firstMove("ZZS", "left left hard"));
  }
});

Deno.test("garbage that rises under a falling piece does not change its grade", () => {
  const own: Seat = { queue: [placed("S", [4, 12]), "O"], inputs: [[900, "hard"]] };
  const rival = (inputs: Seat["inputs"]): Seat => ({ board: ["###....###"], queue: [placed("I", [5, 5])], inputs });
  const [calm, raised] = [[], taps("hard", 10)].map((inputs) => versus("classic", own, rival(inputs)));
  assert.equal(runGame(readGame(raised)).players[1].attack, 1);
  assert.deepEqual(review(raised), review(calm));
});

Deno.test("pieces that lock in one tick are graded as if each had had its own", () => {
  const grades = (gapMs: number) =>
    review(solo("dig", { inputs: taps("hard left hard hold hard right hard", 0, gapMs) })).map(verdictOf);
  assert.equal(grades(0).length, 4);
  assert.deepEqual(grades(0), grades(10));
});

Deno.test("every recording, online ones too, has one move for each piece that a seat locked", () => {
  for (const { name, game: whole } of [...RECORDED_GAMES, { name: "online", game: readGame(ONLINE_ROUND) }]) {
    const game = { ...whole, until: whole.inputs.filter(({ action }) => action === "hard")[7]?.ms ?? whole.until };
    const locks: number[][] = [[], [], [], []],
      { players } = runGame(game, ({ kind, seat, ms }) => kind === "lock" && locks[seat].push(ms));
    players.forEach((_, seat) =>
      assert.deepEqual([...reviewSeat(game, seat)].map(({ lockMs }) => lockMs), locks[seat], name)
    );
  }
});

Deno.test("custom rules and a well that is swept are reviewed to the end", () => {
  const games: [string, GameFile["options"]][] = [
    ["zen", { width: 4, previews: 0 }],
    ["master", { width: 12, previews: 7, spins: "all", lockDelay: 0 }],
    ["ultra", { hold: false, spins: "none", randomizer: "random" }],
  ];
  for (const [mode, options] of games) {
    const file = solo(mode, { options, inputs: taps(repeat(16, "hard").join(" "), 10, 500) });
    const moves = review(file), accuracy = accuracyOf(moves);
    assert.equal(moves.length, runGame(readGame(file)).players[0].pieces);
    assert(accuracy > 0 && accuracy < 70, `${mode}: ${accuracy}`);
  }
});

Deno.test("every reason has its words", () => {
  assert.deepEqual(REASON_KINDS.filter((kind) => ENGLISH(`reason-${kind}`, { count: 2 }, "") === ""), []);
});
