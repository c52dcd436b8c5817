import assert from "node:assert/strict";
import { FRUIT } from "../../src/modes/fruit.ts";
import { SPRINT } from "../../src/modes/sprint.ts";
import { lose, memoryHistory, startApp } from "../support/pretend_desktop.ts";

Deno.test("a finished game is stored the moment it ends, with a recording that gives its result", () => {
  const game = startApp({ mode: "fruit" });
  while (game.history.top(FRUIT, "{}").length === 0) game.tap("Space");
  assert(!game.shows("Game over"));
  const { game: recording, state, entry, player } = game.stored();
  assert.deepEqual([recording.result!.hash, entry.score], [state.hash, player.score]);
});

Deno.test("Enter starts a name, in which Q, R, P and M are only letters", () => {
  const game = startApp({ mode: "fruit" });
  lose(game);
  game.tap("Enter");
  for (const character of "QRPM'); é🍐x") {
    if (/[A-Z]/.test(character)) game.tap(`Key${character}`);
    game.send({ kind: "text", character });
  }
  game.tap("Backspace Enter");
  assert.equal(game.history.top(FRUIT, "{}")[0].name, "QRPM'); é🍐");
  assert(!game.app.isOver() && game.seen.volumes!.music > 0);
  game.tap("Enter");
  lose(game);
  assert.deepEqual(game.history.top(FRUIT, "{}").map((entry) => entry.name), Array(2).fill("QRPM'); é🍐"));
});

Deno.test("a name half typed is kept when the window closes", () => {
  const game = startApp({ mode: "fruit" });
  lose(game);
  game.tap("Enter");
  game.send({ kind: "text", character: "J" });
  game.close();
  assert.equal(game.history.top(FRUIT, "{}")[0].name, "J");
});

Deno.test("each set of options has its own top ten, and a race that was not finished has no place", () => {
  const history = memoryHistory();
  lose(startApp({ mode: "fruit", options: { level: 3 }, history }));
  lose(startApp({ mode: "sprint", history }));
  assert.deepEqual([history.top(FRUIT, "{}").length, history.top(FRUIT, '{"level":3}').length], [0, 1]);
  assert.deepEqual([history.top(SPRINT, "{}").length, history.games(SPRINT, "{}").length], [0, 1]);
});

Deno.test("closing the window saves the game, Continue takes it up, and it can still reach the top ten", () => {
  const first = startApp({ mode: "fruit" });
  first.tap("Space ArrowLeft");
  first.down("ArrowDown");
  first.wait(100);
  const left = first.close();

  const second = startApp({ history: first.history });
  second.click("Continue Fruit");
  second.wait(3100);
  second.tap("KeyP");
  assert.deepEqual(second.stored().player, left.player); // Soft drop is no longer held.
  second.tap("KeyP");
  lose(second);
  assert.deepEqual(second.history.games(FRUIT, "{}").map(({ status, ranked }) => [status, ranked]), [["over", true]]);
  assert(!startApp({ history: first.history }).shows("Continue"));
});

Deno.test("a game in progress is saved every three seconds", () => {
  const game = startApp({ mode: "classic" });
  game.wait(9500);
  assert.deepEqual(game.seen.saves.map(({ entry }) => entry.ms), [3000, 6000, 9000]);
  assert.equal(game.history.lastUnfinished()?.ms, 9000);
});

Deno.test("starting another game keeps the unfinished one, but restarting gives it up", () => {
  const game = startApp({ mode: "fruit" });
  game.tap("Space Escape ArrowUp ArrowUp Enter Enter Space KeyR Space");
  game.close();
  assert.equal(game.history.games(FRUIT, "{}").length, 2);
});

Deno.test("the records show the top ten and a chart, and lead to each game's replay", () => {
  const history = memoryHistory();
  for (const firstSeed of [1, 2, 3]) lose(startApp({ mode: "fruit", firstSeed, history }));
  const game = startApp({ history });
  game.click("Records");
  game.tap("ArrowDown");
  assert(game.shows("PROGRESS OVER 3 GAMES") && game.shows(String(history.top(FRUIT, "{}")[0].score)));
  game.tap("Enter ArrowDown ArrowDown Enter");
  assert(game.shows("Export"));
  game.click("Watch");
  assert(game.shows("Take over"));
});

Deno.test("an unfinished game that has been watched can be continued, but not ranked", () => {
  const first = startApp({ mode: "fruit" });
  first.tap("Space");
  first.close();
  const game = startApp({ history: first.history });
  game.click("Records");
  game.tap("ArrowDown");
  game.tap("Enter ArrowRight ArrowDown ArrowDown Enter");
  game.click("Watch");
  game.tap("Escape ArrowUp Enter");
  game.wait(3000);
  lose(game);
  assert.deepEqual(game.history.games(FRUIT, "{}").map(({ status, ranked }) => [status, ranked]), [["over", false]]);
});

Deno.test("restarting during a continued game's countdown gives that game up", () => {
  const first = startApp({ mode: "fruit" });
  first.tap("Space");
  first.close();
  const game = startApp({ history: first.history });
  game.click("Continue");
  game.tap("Escape KeyR");
  game.close();
  assert.deepEqual(game.history.games(FRUIT, "{}").map(({ ms }) => ms < 25), [true]);
  assert.equal(game.stored().player.pieces, 0);
});

Deno.test("each mode's card offers its own saved game, and the options that were last played", () => {
  const history = memoryHistory();
  for (const mode of ["classic", "fruit"]) {
    const earlier = startApp({ mode, options: { level: 4 }, history });
    earlier.tap("Space");
    earlier.close();
  }
  const game = startApp({ history });
  game.tap("Enter ArrowDown");
  assert(game.shows("4 Starting level"));
  game.click("Continue the saved game");
  assert.deepEqual([game.close().state.mode, game.stored().player.pieces], ["classic", 1]);
});

Deno.test("Records has columns, and the selection passes over their headings", () => {
  const played = startApp({ mode: "fruit" });
  lose(played);
  const game = startApp({ history: played.history });
  for (const words of ["Records", "Fruit"]) game.click(words);
  assert(game.shows("DATE NAME ROWS TIME SCORE"));
  game.tap("ArrowRight ArrowDown ArrowDown Enter");
  assert(game.shows("Export"));
});
