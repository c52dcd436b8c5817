import assert from "node:assert/strict";
import type { History } from "../../src/app/history.ts";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { differences } from "../../src/match/verify.ts";
import { readGame } from "../../src/record/read.ts";
import { writeGame } from "../../src/record/write.ts";
import { shownText } from "../../src/scene/runs.ts";
import { fingersOn, PIXEL_RATIO, SIDEWAYS, UPRIGHT } from "../support/fingers.ts";
import { repeat, solo, taps } from "../support/games.ts";
import { lose, type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";
import { quadsOf } from "../support/scene_text.ts";

const racing = (values: { countdown?: number; ghost?: boolean }) => changed(DEFAULT_SETTINGS, "racing", values);
const countsHeard = ({ seen }: Pretend) => seen.cues.filter(({ name }) => name === "count").length;
const leftEdge = (game: Pretend) => Math.min(...game.close().player.piece!.cells.map(([x]) => x));
const wordsOf = (game: Pretend) => shownText(game.picture()).map(({ words }) => words).join("|");

function assertShows(game: Pretend, ...all: string[]) {
  for (const words of all) assert(wordsOf(game).includes(words), `${words} is not in ${wordsOf(game)}`);
}

/** Four rows, each of which one dropped piece clears. */
const RACE = solo("sprint", { options: { goal: 4 }, board: repeat(4, "###....###"), queue: repeat(4, "I") });
const startRace = (plan: Plan) => startApp({ file: RACE, framesPerSecond: 10, ...plan });

function dropAfter(game: Pretend, ...waits: number[]) {
  for (const ms of waits) {
    game.wait(ms);
    game.down("Space");
    game.up("Space");
  }
}

/** Its rows fall at 1.001, 2.001, 3.001 and 4.001 seconds. */
function historyWithBest(): History {
  const game = startRace({});
  dropAfter(game, 1000, 1000, 1000, 1000);
  game.wait(10);
  return game.history;
}

Deno.test("races count down for as long as is set, other modes do not, and --mode starts at once", () => {
  for (
    const [mode, countdown, heard] of [["sprint", 3, 3], ["dig", 1, 1], ["ultra", 2, 2], ["sprint", 0, 0], [
      "marathon",
      3,
      0,
    ]] as const
  ) {
    const game = startApp({ mode, settings: racing({ countdown }), framesPerSecond: 1 });
    game.tap("Space");
    assert.equal(countsHeard(game), 0);
    game.down("KeyR");
    game.wait(4000);
    assert.deepEqual([countsHeard(game), Math.round(game.close().state.ms / 10)], [heard, 400 - 100 * heard]);
  }
});

Deno.test("the queue is in view during a count, and R deals it again", () => {
  const game = startApp({ mode: "sprint" });
  const queue = () => quadsOf(game.picture().layers).filter(({ x, y }) => x > 560 && x < 660 && y < 363);
  game.tap("KeyR");
  const first = queue();
  game.tap("KeyR");
  assert.equal(first.length, 5 * 4);
  assert.notDeepEqual(queue(), first);
  assert(!game.shows("carries on"));
});

Deno.test("a count that is turned off during its own pause ends at once", () => {
  const game = startApp({ mode: "sprint", settings: racing({ countdown: 1 }) });
  game.tap("KeyR KeyP");
  for (const words of ["Settings", "Racing"]) game.click(words);
  game.tap("Enter ArrowLeft Escape Escape Escape Space");
  assert.deepEqual([game.close().player.pieces, game.seen.settings.racing.countdown], [1, 0]);
});

Deno.test("a direction held through the count is at the wall in the first tick, and the file says so", () => {
  const game = startApp({ mode: "sprint", settings: changed(DEFAULT_SETTINGS, "handling", { arr: 0 }) });
  game.down("KeyR", "ArrowLeft", "Space");
  game.wait(3001);
  assert.equal(leftEdge(game), 0);
  const file = readGame(JSON.parse(writeGame(game.stored().game)));
  assert.deepEqual([file.until, differences(file, file.result!)], [1, []]);
});

Deno.test("a finger on a direction through the count is charged too, and one on Drop does nothing", () => {
  const game = startApp({ mode: "sprint", viewport: UPRIGHT, framesPerSecond: 1 }),
    { touch, placeOf } = fingersOn(game);
  game.tap("KeyR");
  touch("down", { x: placeOf("Hold").x, y: placeOf("Turn left").y });
  touch("down", placeOf("Drop"), 1);
  game.wait(3100);
  assert.equal(leftEdge(game), 0);
  assert.equal(game.stored().player.pieces, 0);
});

Deno.test("splits and the pace follow the best, and the result gives the difference", () => {
  const game = startRace({ history: historyWithBest() });
  game.wait(100);
  assertShows(game, "1|0:01.00|2|0:02.00|3|0:03.00|4|0:04.00|PACE|0.0");
  dropAfter(game, 600);
  game.wait(100);
  assertShows(game, "1|0:00.70|–0.30|2|0:02.00", "PACE|–0.3");
  game.wait(1700);
  assertShows(game, "PACE|+0.5");
  dropAfter(game, 0, 100, 150);
  game.wait(1100);
  assertShows(game, "A new best!", "1.250 s faster than your old best.", "2|0:02.50|+0.50", "4|0:02.75|–1.25");
  assertShows(game, "Singles|4", "All clears|1", "Best combo|4");
});

Deno.test("a first race has splits and nothing to compare, and one that is lost has no difference", () => {
  const first = startRace({});
  dropAfter(first, 500);
  first.wait(100);
  assertShows(first, "SPLITS|1|0:00.50|2|3|4");
  const lost = startRace({ history: historyWithBest() });
  lost.tap("ArrowLeft Space");
  lose(lost);
  assert(lost.shows("Game over") && !lost.shows("your best"));
});

Deno.test("the best is read once for any number of tries, and a lost recording only costs the pace", () => {
  const kept = historyWithBest();
  let reads = 0;
  const game = startRace({ history: { ...kept, load: (id) => (reads++, kept.load(id)) } });
  assert.equal(reads, 0);
  game.tap("KeyR KeyR KeyR");
  assert.deepEqual([reads, game.shows("PACE")], [1, true]);
  const without = startRace({ history: { ...kept, load: () => undefined }, settings: racing({ ghost: true }) });
  without.wait(500);
  assert(without.shows("SPLITS") && without.seen.wakes < 20);
});

Deno.test("the ghost is the best game's board at the same time, and only if it is asked for", () => {
  const history = historyWithBest(), game = startRace({ history, settings: racing({ ghost: true }) });
  const quads = (ms: number) => {
    game.wait(ms);
    return quadsOf(game.picture().layers).filter(({ x, y }) => x > 560 && x < 660 && y > 400).length;
  };
  const counts = [quads(500), quads(1000), quads(1000)];
  assert.deepEqual([counts[0] - counts[1], counts[1] - counts[2]], [6, 6]);
  assert(wordsOf(game).includes("|BEST|") && !wordsOf(startRace({ history })).includes("|BEST|"));
});

const CLUMSY = solo("sprint", {
  queue: ["O", "O", "T"],
  inputs: [...taps("left left left left hard", 1000, 100), ...taps("hard", 2000), ...taps("cw cw cw hard", 3000, 100)],
  until: 4000,
});

Deno.test("a replay goes from fault to fault, plays each piece to its lock, and can retry it", () => {
  const game = startApp({ watch: readGame(CLUMSY) });
  game.click("Faults");
  assertShows(game, "Fault 1 of 2|Pressed: 4|Left ×4|Needed: 1|Left, held");
  game.tap("ArrowRight");
  assertShows(game, "Fault 2 of 2|Pressed: 3|Turn right ×3|Needed: 1|Turn left|0:02.0");
  game.tap("Enter");
  game.wait(3000);
  assertShows(game, "Turn left|0:03.2", "Paused");
  game.tap("Escape KeyF Tab KeyZ Space KeyP");
  assertShows(game, "Finesse faults|1");
  assert.equal(game.close().player.pieces, 3);
});

Deno.test("a gamepad and a finger reach the faults too", () => {
  const byPad = startApp({ watch: readGame(CLUMSY) });
  byPad.push("X A Left");
  assertShows(byPad, "Fault 2 of 2");
  const byTouch = startApp({ watch: readGame(CLUMSY), viewport: UPRIGHT });
  fingersOn(byTouch).tap("More", "Faults");
  assertShows(byTouch, "Fault 1 of 2");
});

Deno.test("a result leads to its faults and back, and a duel's counts both seats", () => {
  const game = startApp({ file: CLUMSY });
  lose(game);
  for (const words of ["Review the game", "Finesse faults"]) game.click(words);
  assertShows(game, "Fault 1 of 2");
  game.tap("Escape");
  assertShows(game, "Game over");

  const players = [{}, { board: repeat(2, "####..####"), queue: ["O"], inputs: taps("hard", 10) }];
  const duel = startApp({ file: { mode: "versus", options: { rules: "modern" }, players, until: 6000 } });
  lose(duel);
  assertShows(duel, "0|Doubles|1", "0|All clears|1", "Attack/min|0.0|");
  duel.click("Review the game");
  assert(duel.shows("What would you like") && !duel.shows("Finesse faults"));
});

Deno.test("a card in Records has all of a game's figures, and its splits against the best", () => {
  const history = historyWithBest(), slower = startRace({ history });
  dropAfter(slower, 1000, 1000, 1000, 2000);
  slower.wait(10);
  const game = startApp({ history });
  for (const words of ["Records", "Sprint"]) game.click(words);
  assertShows(game, "PROGRESS OVER 2 GAMES", "0:05.0|0:04.0");
  game.click("0:05.001");
  assertShows(game, "Rows|4 / 4", "Pieces|4|Pieces/s|0.80|Keys/piece|1.00|Finesse faults|0|Attack|12|Attack/min|144.0");
  assertShows(game, "Singles|4|Doubles|0", "4|0:05.00|+1.00");
});

Deno.test("a mode with no ranked game still has a chart", () => {
  const game = startApp({ mode: "sprint" });
  lose(game);
  game.tap("Escape Escape");
  for (const words of ["Records", "Sprint"]) game.click(words);
  assertShows(game, "POINTS A MINUTE, ONE GAME");
});

for (const [name, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  Deno.test(`${name}, a phone shows the pace, the ghost, a split and all the figures, in legible text`, () => {
    const game = startRace({ history: historyWithBest(), viewport, settings: racing({ ghost: true }) });
    function assertLegible(...words: string[]) {
      assertShows(game, ...words);
      assert.deepEqual(shownText(game.picture()).filter(({ box }) => box.height < 10.5 * PIXEL_RATIO), []);
    }
    dropAfter(game, 1500);
    game.wait(100);
    assertShows(game, "BEST|PACE|+0.5|AT 1|0:01.5");
    dropAfter(game, 900, 1000, 1000);
    game.wait(1100);
    assertLegible("0.500 s slower than your best.", "Other games");
    fingersOn(game).tap("All figures");
    assertLegible("Singles|4", "4|0:04.50|+0.50");
  });
}
