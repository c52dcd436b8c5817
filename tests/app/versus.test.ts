import assert from "node:assert/strict";
import { readGame } from "../../src/record/read.ts";
import { lose, type Pretend, startApp } from "../support/pretend_desktop.ts";

/** From the title, with `options` pressed in the versus card's rows. */
function fromMenu(game: Pretend, options = "ArrowRight") {
  game.tap(`Enter ArrowUp ${options} Enter`);
  return game;
}

Deno.test("three keys for each player in one tick all act", () => {
  const game = startApp({ mode: "versus" });
  game.down("KeyA", "KeyW", "KeyS", "ArrowRight", "ArrowUp", "ArrowDown");
  game.wait(2);
  const { inputs } = game.close().game;
  assert.deepEqual(inputs.map(({ ms, seat, action }) => `${ms} ${seat} ${action}`), [
    "1 0 left",
    "1 0 ccw",
    "1 0 soft",
    "1 1 right",
    "1 1 ccw",
    "1 1 soft",
  ]);
});

Deno.test("from the menu a round counts down with both players' keys, and keys pressed meanwhile do nothing", () => {
  const game = fromMenu(startApp());
  assert(game.shows("Space Drop") && game.shows("Enter Drop"));
  game.tap("Space Enter");
  game.wait(3000);
  const { state, game: { inputs } } = game.close();
  assert(state.ms > 0 && state.ms < 100);
  assert.deepEqual(inputs, []);
});

Deno.test("the first to two rounds wins, the result names the cause, and one key starts a rematch", () => {
  const game = startApp({ mode: "versus" });
  lose(game, "Space");
  assert(game.shows("Right won the round") && game.shows("Left had no room for the next piece"));
  for (const [loser, verdict] of [["Enter", "Left won the round"], ["Space", "Right won the match"]]) {
    game.tap("Enter");
    game.wait(3000);
    lose(game, loser);
    assert(game.shows(verdict));
  }
  assert(game.shows("Rounds won 1 2") && game.shows("Rematch"));
  game.tap("Enter");
  game.wait(3100);
  assert.equal(game.close().details.wins, undefined);
});

Deno.test("two players who lose together draw, and play the round again", () => {
  const game = startApp({ mode: "versus", options: { level: 20 } });
  game.wait(30_000);
  assert(game.shows("A draw") && game.shows("Next round"));
});

Deno.test("a player buried by garbage is told so", () => {
  const players = [
    { board: Array(4).fill(".#########"), queue: [{ shape: "I", at: [0, 10], turns: 1 }] },
    { board: Array(12).fill("#........."), queue: [{ shape: "O", at: [5, 14] }] },
  ];
  const game = startApp({ file: { mode: "versus", players } });
  game.tap("Space");
  game.wait(1500);
  assert(game.shows("Right got pushed out of the top by garbage"));
  assert.deepEqual(
    game.seen.cues.filter(({ name }) => name === "attack" || name === "garbage").map(({ pan }) => Math.sign(pan!)),
    [-1, 1],
  );
});

for (const [rules, steps] of ["classic", "fruit", "modern", "box"].map((name, i) => [name, i] as const)) {
  Deno.test(`under ${rules} rules a bot takes either seat, and the person has the usual keys`, () => {
    for (const bot of [0, 1]) {
      const toRules = `${bot === 0 ? "ArrowDown " : ""}ArrowDown ArrowDown ArrowDown${" ArrowRight".repeat(steps)}`;
      const game = fromMenu(
        startApp(),
        `ArrowRight ArrowDown ArrowDown${bot ? " ArrowDown" : ""} ArrowLeft ${toRules}`,
      );
      game.wait(4500);
      game.tap("ArrowLeft");
      const { game: { options, inputs }, state, details } = game.close();
      assert.deepEqual([options.rules, details.bots![bot]], [rules, 5]);
      assert(state.players[bot].pieces > 0);
      assert.deepEqual(inputs.filter((input) => input.seat !== bot).map((input) => input.action), ["left", "left"]);
    }
  });
}

Deno.test("a bot that never answers holds nothing up", () => {
  const game = fromMenu(
    startApp({ newBot: () => ({ tell() {}, quit() {} }) }),
    "ArrowRight ArrowDown ArrowDown ArrowLeft",
  );
  game.wait(3000);
  game.tap("Space");
  assert.deepEqual(game.close().state.players.map((player) => player.pieces), [0, 1]);
});

Deno.test("a match left between rounds, at the result or in the countdown, is continued with its score", () => {
  for (const keys of ["KeyX", "Enter"]) {
    const first = startApp({ mode: "versus" });
    lose(first, "Space");
    first.tap(keys);
    first.close();
    const second = startApp({ history: first.history });
    second.click("Continue Versus");
    second.wait(3000);
    lose(second, "Space");
    assert(second.shows("Right won the match"));
    assert.equal(second.history.lastUnfinished(), undefined);
  }
});

Deno.test("a sleep during the countdown pauses", () => {
  const game = fromMenu(startApp());
  game.stall(600_000);
  game.wait(10);
  assert(game.shows("Paused"));
});

Deno.test("every later round of a match that was taken over stays out of the high scores", () => {
  const game = startApp({ play: readGame({ mode: "versus", options: { rounds: 3 } }) });
  for (let round = 0; round < 3; round++) {
    lose(game, "Space");
    game.tap("Enter");
    game.wait(3000);
  }
  const finished = game.seen.saves.filter(({ entry }) => entry.status === "over");
  assert.deepEqual(finished.map(({ entry }) => entry.ranked), [false, false, false]);
});
