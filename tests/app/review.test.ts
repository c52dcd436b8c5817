import assert from "node:assert/strict";
import { entryOf } from "../../src/app/rounds/entry.ts";
import { runGame } from "../../src/match/run.ts";
import { readGame } from "../../src/record/read.ts";
import { type ReviewListener, runJob, type StartReview } from "../../src/review/job.ts";
import type { GradedMove } from "../../src/review/review.ts";
import { shownText } from "../../src/scene/runs.ts";
import ONLINE_ROUND from "../formats/2/online-round.json" with { type: "json" };
import { fingersOn, SIDEWAYS, UPRIGHT } from "../support/fingers.ts";
import { placed, repeat, solo, taps } from "../support/games.ts";
import { lose, memoryHistory, type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";

function assertShows(game: Pretend, ...all: string[]) {
  const shown = shownText(game.picture()).map(({ words }) => words).join("|");
  for (const words of all) assert(shown.includes(words), `${words} is not in ${shown}`);
}

/** The second piece covers the well, and the fourth hangs over the first. */
const GAME = solo("classic", {
  board: repeat(3, "#########."),
  queue: [placed("O", [1, 11]), placed("I", [8, 11]), placed("O", [5, 11]), placed("I", [2, 11]), "T"],
  inputs: taps("hard hard hard hard", 100, 100),
  until: 500,
});

function openReview(plan: Plan = {}) {
  const game = startApp({ watch: readGame(GAME), ...plan });
  game.tap("KeyR");
  return game;
}

Deno.test("a review opens on the first mistake, jumps between them, and steps by the piece", () => {
  const game = openReview();
  assertShows(
    game,
    "Accuracy",
    "HOW THE POSITION STOOD",
    "Blunder|Piece 2 of 4",
    "Covers 3 empty cells.",
    "Played|Better",
  );
  game.tap("Enter");
  assertShows(game, "Better|Piece 2 of 4");
  game.tap("ArrowRight");
  assertShows(game, "Piece 4 of 4", "Covers");
  game.tap("ArrowRight ArrowUp");
  assertShows(game, "Piece 1 of 4");
  game.clickAt({ x: 780, y: 280 });
  assertShows(game, "Piece 4 of 4");
});

Deno.test("a retry plays on from where the piece appeared, and does not count", () => {
  const game = openReview();
  game.tap("Tab");
  const { player, entry } = game.close();
  assert.deepEqual([player.pieces, player.piece!.shape, entry.ranked], [1, "I", false]);
});

Deno.test("progress shows while grades come in, a failure is told, and leaving stops the work", () => {
  const moves: GradedMove[] = [];
  let listener: ReviewListener, stops = 0;
  const startReview: StartReview = (job, given) => {
    runJob(job, (move) => moves.push(move));
    listener = given;
    return () => stops++;
  };
  const game = openReview({ startReview });
  game.tap("ArrowRight ArrowDown Enter");
  assertShows(game, "Graded 0 of 4");
  moves.slice(0, 3).forEach((move) => listener.graded(move));
  game.tap("ArrowRight");
  assertShows(game, "Graded 3 of 4", "Piece 2 of 4");
  listener!.failed("out of\nmemory");
  assertShows(game, "The review stopped: out of memory");
  game.tap("Escape");
  assert.equal(stops, 1);
});

Deno.test("a result and a card in Records lead to the review, flat or 3D", () => {
  for (const [mode, title] of [["fruit", "Fruit"], ["box", "Box"]]) {
    const game = startApp({ mode, options: mode === "box" ? { size: 3, height: 6 } : {}, framesPerSecond: 1 });
    lose(game);
    game.click("Review the game");
    assertShows(game, "Accuracy", "Played|Better");
    game.tap("Escape Escape Escape");
    for (const words of ["Records", title, "1.", "Review the game"]) game.click(words);
    assertShows(game, "Accuracy", "Played|Better");
  }
});

Deno.test("an unfinished game that has been reviewed is marked as studied, and an empty one says so", () => {
  const played = startApp({ mode: "classic" });
  played.tap("Space");
  const { entry } = played.close(), game = startApp({ history: played.history });
  for (const words of ["Records", "Classic"]) game.click(words);
  game.tap("Enter ArrowRight ArrowUp Enter");
  game.click("Review the game");
  assertShows(game, "Piece 1 of 1");
  assert(game.history.load(entry.id)!.details.studied);
  assertShows(openReview({ watch: readGame({ mode: "can" }) }), "nothing to review");
});

Deno.test("any seat can be reviewed, and a bot's board is retried in the player's own seat", () => {
  const game = readGame({ mode: "versus", players: [{}, GAME.players![0], {}], until: 500 }), history = memoryHistory();
  const saved = { game, details: { bots: [0, 2, 4] } };
  history.save({ ...entryOf("three", "", saved, runGame(game)), status: "over" }, saved);
  const again = startApp({ history });
  for (const words of ["Records", "Versus"]) again.click(words);
  again.tap("Enter ArrowRight ArrowUp Enter");
  again.click("Review the game");
  assertShows(again, "Accuracy: Bot 2", "Piece 2 of 4");
  again.tap("Tab");
  const { player, state, details } = again.close();
  assert.deepEqual([player.board.length, player.piece!.shape, state.players.length, details.bots], [5, "I", 2, [0, 3]]);
});

Deno.test("an online round asks whose placements", () => {
  const whole = readGame(ONLINE_ROUND), [name] = whole.online!.names, game = openReview({ watch: whole });
  assertShows(game, whole.online!.names.join("|"));
  game.tap("Enter");
  assertShows(game, `Accuracy: ${name}`);
});

for (const [name, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  Deno.test(`${name}, a finger goes through a review`, () => {
    const game = startApp({ watch: readGame(GAME), viewport }), { tap, drag } = fingersOn(game);
    tap("More", "Review");
    assertShows(game, "Piece 2 of 4");
    drag("HOW THE POSITION STOOD", 300, 0);
    tap("Compare");
    assertShows(game, "Better|Piece 4 of 4");
    tap("Retry");
    assert.equal(game.close().player.pieces, 3);
  });
}
