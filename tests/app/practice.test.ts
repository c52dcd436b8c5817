import assert from "node:assert/strict";
import { MODES } from "../../src/modes/list.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { readGame } from "../../src/record/read.ts";
import { lose, type Pretend, startApp } from "../support/pretend_desktop.ts";

function practise(index: number, gravity: boolean) {
  const game = startApp();
  game.tap(`Enter${" ArrowDown".repeat(index)} ArrowRight ArrowUp ${gravity ? "ArrowRight" : "ArrowLeft"} Enter`);
  return game;
}

function playerNow(game: Pretend) {
  game.tap("KeyP");
  const { player } = game.stored();
  game.tap("KeyP");
  return player;
}

MODES.filter((mode) => mode.id !== "versus").forEach((mode, index) => {
  Deno.test(`practice in ${mode.id} has no gravity if asked, undoes and redoes by the piece, and shows a hint`, () => {
    const game = practise(index, false), states = [playerNow(game)];
    game.wait(5000);
    assert.deepEqual(playerNow(game), states[0]);
    for (let i = 0; i < 2; i++) {
      game.tap("Space");
      game.wait(1500);
      states.push(playerNow(game));
    }
    for (
      const [key, state] of [["KeyU", 1], ["KeyU", 0], ["KeyU", 0], ["KeyI", 1], ["KeyI", 2], ["KeyI", 2]] as const
    ) {
      game.tap(key);
      assert.deepEqual(playerNow(game), states[state], `${key} to ${state}`);
    }
    const drawn = () =>
      game.picture().layers.reduce(
        (sum, layer) =>
          sum + (layer.kind === "solids" ? layer.draws.length : layer.kind === "quads" ? layer.floats.length : 0),
        0,
      );
    const plain = drawn();
    game.tap("KeyH");
    assert(drawn() > plain);
  });
});

Deno.test("a new piece ends the chance to redo", () => {
  const game = practise(1, false);
  game.tap("Space Space KeyU KeyU ArrowLeft Space KeyI");
  assert.equal(playerNow(game).pieces, 1);
});

Deno.test("a practice game stays out of the high scores, and its end can be undone", () => {
  const game = practise(0, true);
  lose(game);
  const { player } = game.stored();
  assert.deepEqual(game.history.top(MODES[0], "{}"), []);
  game.click("Undo");
  assert.equal(playerNow(game).pieces, player.pieces - 1);
});

Deno.test("an ordinary game has no undo", () => {
  const game = startApp({ mode: "classic" });
  game.tap("Space KeyU");
  assert.equal(playerNow(game).pieces, 1);
});

Deno.test("play goes on from where a file ends, and R goes back there", () => {
  const game = startApp({ play: readGame({ mode: "classic", players: [{ inputs: [[10, "hard"], [20, "hard"]] }] }) });
  game.tap("Space");
  assert.equal(playerNow(game).pieces, 3);
  game.tap("KeyR");
  assert.equal(playerNow(game).pieces, 2);
});

Deno.test("a puzzle is failed or solved in the window, and solving it is remembered", () => {
  const KEYS: Record<string, string> = {
    left: "ArrowLeft",
    right: "ArrowRight",
    ccw: "KeyZ",
    cw: "KeyX",
    hard: "Space",
  };
  const [{ id, game: { puzzle } }, second] = PUZZLES, game = startApp();
  game.click("Puzzles");
  game.tap("Enter Enter");
  assert(game.shows(puzzle!.lesson));
  game.tap("Space");
  game.wait(2000);
  assert(game.shows("Not quite") && game.shows("Show a solution"));
  game.tap("KeyR");
  for (const { action } of puzzle!.solution.filter((input) => input.down)) game.tap(KEYS[action]);
  game.wait(2000);
  assert(game.shows("Solved!"));
  assert.deepEqual(game.history.solvedPuzzles(), [id]);
  game.tap("Enter");
  assert(game.shows(second.game.puzzle!.title));
});

Deno.test("a game that was already over is not stored again, and playing again deals a new one", () => {
  const game = startApp({ play: readGame({ mode: "classic", options: { level: 20 }, until: 600_000 }) });
  game.wait(1100);
  assert(game.shows("Game over") && game.seen.saves.length === 0);
  game.tap("KeyR");
  assert.equal(game.close().state.status, "playing");

  const undone = practise(0, true);
  lose(undone);
  undone.tap("KeyU KeyI KeyU KeyI");
  undone.close();
  assert.equal(undone.history.games(MODES[0], "{}").length, 1);
});

Deno.test("undo gets past pieces that locked in the tick in which they appeared", () => {
  const game = startApp({
    play: readGame({ mode: "classic", players: [{ inputs: [[0, "hard"], [10, "hard"], [10, "hard"]] }] }),
  });
  game.tap("KeyU");
  assert.equal(playerNow(game).pieces, 1);
  game.tap("KeyU");
  assert.equal(playerNow(game).pieces, 0);
});

Deno.test("the time that an undo takes is not charged to the game", () => {
  const game = practise(1, true);
  game.tap("Space");
  game.down("KeyU");
  game.send({ kind: "text", character: "u" });
  game.stall(1500);
  game.wait(10);
  assert.equal(game.close().state.ms, 10);
});

Deno.test("a player's puzzle with the title of a built-in one does not solve that one", () => {
  const title = PUZZLES[0].game.puzzle!.title, puzzle = { title, lesson: "Drop it.", goal: { pieces: 1, lines: 1 } };
  const players = [{ board: ["gab....pog"], queue: [{ shape: "I", at: [5, 9], fruits: "opgb" }] }];
  const game = startApp({ play: readGame({ mode: "fruit", players, puzzle: { ...puzzle, solution: [[0, "hard"]] } }) });
  game.tap("Space");
  game.wait(2000);
  assert(game.shows("Solved!") && !game.shows("Next puzzle"));
  assert.deepEqual(game.history.solvedPuzzles(), []);
});

Deno.test("an undo takes the figures back with it", () => {
  const game = startApp({ play: readGame({ mode: "sprint", players: [{ queue: ["O", "O", "O"] }] }) });
  game.tap("Space ArrowLeft ArrowRight ArrowRight Space");
  assert(game.shows("Finesse faults 1"));
  game.tap("KeyU");
  assert(game.shows("Finesse faults 0") && game.shows("Keys/piece 1.00"));
});

Deno.test("a puzzle counts as solved at once, and a file that has already solved it says so", () => {
  const [{ id, game: file }] = PUZZLES, inputs = file.puzzle!.solution;
  const game = startApp({ play: { ...file, inputs, until: inputs.at(-1)!.ms } });
  game.wait(500);
  game.tap("KeyQ");
  assert.deepEqual(game.history.solvedPuzzles(), [id]);

  const solved = startApp({ play: { ...file, inputs, until: inputs.at(-1)!.ms + 2000 } });
  solved.wait(1100);
  assert(solved.shows("Solved!"));
});
