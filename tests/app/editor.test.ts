import assert from "node:assert/strict";
import { encoder, Field } from "tetris-fumen";
import { mirrored } from "../../src/app/editor/mirror.ts";
import { positionAt, SOLO_MODES } from "../../src/app/editor/edits.ts";
import { loadEditor } from "../../src/app/screens/editor/loading.ts";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { judgePuzzle } from "../../src/match/puzzle_judge.ts";
import { runGame } from "../../src/match/run.ts";
import { createTimeline } from "../../src/match/timeline.ts";
import { readFumen } from "../../src/record/fumen.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import { readGame } from "../../src/record/read.ts";
import { writeGame, writePosition } from "../../src/record/write.ts";
import { editorLayout } from "../../src/view/editor/layout.ts";
import { cellBox } from "../../src/view/flat/grid.ts";
import { centreOf, toPixels } from "../../src/scene/scene.ts";
import { fingersOn, PIXEL_RATIO, SIDEWAYS, UPRIGHT } from "../support/fingers.ts";
import { memoryPuzzles, type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";

await loadEditor();

const FOUR_ROWS_AND_AN_I = "v115@9gI8AeI8AeI8AeI8KepIJ";
const ONE_ROW = {
  mode: "marathon",
  gravity: false,
  players: [{ board: ["....######"], queue: ["I"] }],
  puzzle: { title: "One row", lesson: "Go left.", goal: { pieces: 1, lines: 1 } },
};

function paste(game: Pretend, what: unknown) {
  game.seen.clipboard = typeof what === "string" ? what : JSON.stringify(what);
  game.down("ControlLeft");
  game.tap("KeyV");
  game.up("ControlLeft");
}

function editing(what: unknown, plan: Plan = {}): Pretend {
  const game = startApp({ framesPerSecond: 1, ...plan });
  paste(game, what);
  return game;
}

/** What the editor's Copy gives, as a game file. */
function copied(game: Pretend) {
  game.down("ControlLeft");
  game.tap("KeyC");
  game.up("ControlLeft");
  const text = game.seen.clipboard;
  return JSON.parse(text.startsWith("{") ? text : writePosition(readFumen(text).page(0).game));
}

const playerIn = (game: Pretend) => copied(game).players[0];
const clickEach = (game: Pretend, ...labels: string[]) => labels.forEach(game.click);
const type = (game: Pretend, text: string) => [...text].forEach((character) => game.send({ kind: "text", character }));

function drop(game: Pretend, text: string) {
  game.send({ kind: "file", name: "dropped.json", read: () => new TextEncoder().encode(text) });
  game.wait(20);
}

/** In CSS pixels, in a new position. */
function placeOf(game: Pretend, x: number, y: number) {
  const counts = { size: { width: 10, depth: 1, height: 40 }, rows: 23, brushes: 9, buttons: 9, hasPages: false };
  const scene = game.picture(), ratio = scene.sheet.shape === "desk" ? 1 : PIXEL_RATIO;
  const at = toPixels(scene, centreOf(cellBox(editorLayout(scene.sheet, counts).grid, x, y)));
  return { x: at.x / ratio, y: at.y / ratio };
}

Deno.test("keys paint, draw on while held, and erase, and a stroke is undone as one", () => {
  const game = startApp();
  clickEach(game, "Puzzles", "Your own", "New position");
  game.down("Enter");
  game.tap("ArrowRight ArrowRight ArrowUp");
  game.up("Enter");
  game.tap("ArrowRight Digit4 Space");
  assert.deepEqual(playerIn(game).board, ["..#T......", "###......."]);
  game.tap("Space ArrowLeft Delete");
  assert.deepEqual(playerIn(game).board, ["###......."]);
  game.tap("KeyU KeyU KeyU");
  assert.deepEqual(playerIn(game).board, ["..#.......", "###......."]);
  game.tap("KeyU");
  assert.deepEqual(playerIn(game).board, []);
  game.tap("KeyI");
  assert.equal(playerIn(game).board.length, 2);
});

Deno.test("a quick drag of the mouse misses no cell, and one that starts on the brush's colour erases", () => {
  const game = editing({ mode: "marathon" });
  for (const [from, to] of [[0, 8], [3, 5]]) {
    game.send({ kind: "pointer", at: placeOf(game, from, 0) });
    game.send({ kind: "button", down: true });
    game.send({ kind: "pointer", at: placeOf(game, to, 0) });
    game.send({ kind: "button", down: false });
  }
  assert.deepEqual(playerIn(game).board, ["###...###."]);
});

for (const [name, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  Deno.test(`${name}, a finger paints, tries the position and comes back`, () => {
    const game = editing({ mode: "marathon" }, { viewport }), { tap, drag } = fingersOn(game);
    const from = placeOf(game, 0, 0), to = placeOf(game, 3, 0);
    drag(from, to.x - from.x, 0);
    tap(placeOf(game, 9, 1), "Try it");
    game.tap("Escape");
    tap("Back to the editor", "Mirror");
    assert.deepEqual(playerIn(game).board, ["#.........", "......####"]);
  });
}

Deno.test("a gamepad paints fruit on two layers of a 3D well, and changes a piece's fruit", () => {
  const game = editing({
    mode: "orchard",
    options: { size: 3 },
    players: [{ queue: [{ shape: "duo", fruits: "gg" }] }],
  });
  game.push("A Right Down RB A");
  game.tap("PageUp");
  game.push("RB A Y A Up A B");
  const { board, queue } = playerIn(game);
  assert.deepEqual(board, [".../.a./...", "#../.g./..."]);
  assert.deepEqual(queue, [{ shape: "duo", fruits: "ag" }]);
});

Deno.test("More leafs through the bricks of a box, and round to the first again", () => {
  const game = editing({ mode: "box" });
  game.click("Set the pieces");
  for (let page = 0; page < 3; page++) {
    game.click("More");
    game.tap("ArrowUp Enter");
  }
  game.tap("Escape");
  assert.deepEqual(playerIn(game).queue, ["w5", "j5", "corner"]);
});

Deno.test("the queue is typed and cut, the hold is filled, and a try starts with both", () => {
  const game = editing({ mode: "marathon" });
  game.click("Set the pieces");
  type(game, "tsxzo");
  game.tap("Backspace");
  game.click("Hold");
  type(game, "i");
  game.tap("Escape");
  assert.deepEqual(playerIn(game), { board: [], queue: ["T", "S", "Z"], hold: "I" });
  game.tap("KeyT KeyC Space Escape");
  assert.deepEqual(game.stored().player.board, ["...IIII..."]);
  game.click("Edit from here");
  const { board, queue, hold } = playerIn(game);
  assert.deepEqual([board, queue.slice(0, 2), hold], [["...IIII..."], ["S", "Z"], "T"]);
});

Deno.test("a mirror swaps each piece for its image, with its fruits", () => {
  const mirror = (mode: string, player: unknown) =>
    JSON.parse(writePosition(mirrored(readGame({ mode, players: [player] })))).players[0];
  assert.deepEqual(mirror("sprint", { board: ["LS#T......"], queue: [..."LJSZTOI"], hold: "L" }), {
    board: ["......T#ZJ"],
    queue: [..."JLZSTOI"],
    hold: "J",
  });
  assert.deepEqual(mirror("fruit", { queue: [{ shape: "T", fruits: "gabp" }] }).queue, [{
    shape: "T",
    fruits: "pabg",
  }]);
  assert.deepEqual(mirror("box", { queue: ["screw", "ell"] }).queue, ["antiscrew", "ell"]);
});

Deno.test("going through every mode and back loses nothing, and each can be tried", () => {
  const game = editing(FOUR_ROWS_AND_AN_I), before = copied(game);
  game.click("Rules");
  for (const _ of SOLO_MODES) game.tap("ArrowRight");
  game.tap("Escape");
  assert.deepEqual(copied(game), before);
  for (const _ of SOLO_MODES) {
    clickEach(game, "Clear", "Rules");
    game.tap("ArrowRight Escape Tab Enter KeyT Space Escape");
    assert.equal(game.stored().player.pieces, 1);
    game.click("Back to the editor");
  }
  assert.equal(game.history.lastUnfinished(), undefined);
});

Deno.test("a moment of any recording gives its board, as a game for one that can be read back", () => {
  for (const { name, game } of RECORDED_GAMES) {
    const match = runGame({ ...game, until: Math.min(game.until >> 1, 20_000) }), seat = match.players.length - 1;
    const [start] = runGame(readGame(JSON.parse(writePosition(positionAt(game, match, seat))))).players;
    const { well, piece } = match.players[seat];
    assert.deepEqual(start.well.cells.subarray(0, well.cells.length), well.cells, name);
    if (piece && start.piece) {
      assert.deepEqual([start.piece.shape, start.piece.paint], [piece.shape, piece.paint], name);
    }
  }
});

Deno.test("a replay's moment opens in the editor, and Esc leads back to the replay", () => {
  const players = [{ queue: [..."OITS"], inputs: [[100, "hard"], [5000, "hard"]] }];
  const game = startApp({ watch: readGame({ mode: "marathon", players }) });
  game.wait(1000);
  game.tap("KeyE");
  const { board, queue } = playerIn(game);
  assert.deepEqual([board, queue.slice(0, 3)], [["....OO....", "....OO...."], [..."ITS"]]);
  game.tap("Escape");
  assert(game.shows("Take over"));
});

Deno.test("a fumen's pages are stepped through, also after playing it from the command line", () => {
  const text = encoder.encode([
    { operation: { type: "O", rotation: "spawn", x: 0, y: 0 }, comment: "Square first" },
    { operation: { type: "I", rotation: "spawn", x: 3, y: 0 }, comment: "Then the bar" },
    { field: Field.create("X_________") },
  ]);
  const fumen = readFumen(text), played = startApp({ play: fumen.page(0).game, fumen });
  played.tap("Escape");
  played.click("Back to the editor");
  for (const game of [editing(`Setup: \`${text}\``), played]) {
    assert(game.shows("Page 1 of 3") && game.shows("Square first"));
    game.tap("Period");
    assert(game.shows("Then the bar"));
    assert.deepEqual(playerIn(game), { board: ["OO........", "OO........"], queue: ["I"] });
    game.tap("Period Period");
    assert(game.shows("Page 3 of 3"));
  }
});

Deno.test("what cannot be pasted says why, and leaves the position", () => {
  const game = editing(FOUR_ROWS_AND_AN_I);
  const refusals = { "hello": "no fumen", "v115@9gI8": "cut short or damaged", '{"mode": "frut"}': "unknown mode" };
  for (const [text, words] of Object.entries(refusals)) {
    paste(game, text);
    assert(game.shows(words), words);
  }
  assert.equal(playerIn(game).board.length, 4);
});

Deno.test("a puzzle gets a goal and a title, is solved with one's own handling, and is saved with that solution", () => {
  const files = new Map<string, string>(), settings = changed(DEFAULT_SETTINGS, "handling", { das: 40, arr: 0 });
  const game = editing({ ...ONE_ROW, puzzle: undefined }, { puzzles: memoryPuzzles(files), settings });
  clickEach(game, "Puzzle", "Save");
  assert.deepEqual([...files.keys()], ["draft"]);
  clickEach(game, "Rows to clear", "Title");
  type(game, "../up: a/b");
  game.tap("Enter");
  game.click("Try it");
  game.down("ArrowLeft");
  game.wait(60);
  game.up("ArrowLeft");
  game.tap("Space");
  game.wait(2000);
  clickEach(game, "Keep this solution", "Save", "Save");
  const [, name, ...others] = files.keys(), file = JSON.parse(files.get(name)!), saved = readGame(file);
  assert.match(name, /^puzzle-20300107-\d{6}-\d{3}\.json$/);
  assert.deepEqual([others, file.players], [[], ONE_ROW.players]);
  const { title, lesson, goal, solution, handling } = saved.puzzle!;
  assert.deepEqual([title, lesson], ["../up: a/b", "With one piece, clear a row."]);
  const judge = judgePuzzle(goal), players = [{ ...saved.players[0], handling }];
  const timeline = createTimeline({ ...saved, players, inputs: solution, until: 1000 }, { observers: [judge] });
  timeline.play(1000);

  assert.equal(judge.statusOn(timeline), "solved");
  game.click("Save as another");
  assert.equal(files.size, 3);
});

Deno.test("the player's puzzles are listed past a bad file, and are solved, edited and deleted", () => {
  const files = new Map([["a.json", "{"], ["b.json", JSON.stringify(ONE_ROW)]]);
  const game = startApp({ puzzles: memoryPuzzles(files) });
  clickEach(game, "Puzzles", "Your own");
  game.tap("ArrowRight ArrowUp ArrowUp");
  assert(game.shows("a.json: is not valid JSON"));
  clickEach(game, "One row", "Play");
  game.tap("ArrowLeft ArrowLeft ArrowLeft Space");
  game.wait(2000);
  assert(game.shows("Solved!") && !game.shows("Show a solution"));
  clickEach(game, "Open in the editor", "Mirror", "Puzzle", "Save");
  assert.deepEqual(JSON.parse(files.get("b.json")!).players[0].board, ["######...."]);
  game.tap("Escape Escape Escape");
  assert(game.shows("1/2"));
  clickEach(game, "One row", "Delete", "Delete");
  assert.deepEqual([...files.keys()], ["a.json", "draft"]);
});

Deno.test("an exact copy of a built-in puzzle does not solve that one, saved or tried", () => {
  const text = writePosition(PUZZLES[0].game), files = new Map([["three-in-a-row.json", text]]);
  const saved = startApp({ puzzles: memoryPuzzles(files) }), tried = editing(text);
  clickEach(saved, "Puzzles", "Your own", "Three in a row", "Play");
  tried.tap("KeyT");
  for (const game of [saved, tried]) {
    for (const { action, down } of PUZZLES[0].game.puzzle!.solution) {
      if (down) game.tap(action === "hard" ? "Space" : "ArrowLeft");
    }
    game.wait(2000);
    assert(game.shows("Solved!") && !game.shows("Next puzzle"));
    assert(!game.history.solvedPuzzles().includes(PUZZLES[0].id));
  }
});

Deno.test("each built-in puzzle comes out of the editor as it went in", () => {
  for (const { id, game: puzzle } of PUZZLES) {
    const game = editing(writePosition(puzzle));
    clickEach(game, "Puzzle");
    game.tap("ArrowUp Enter");
    const played = (file: string) => {
      const read = readGame(JSON.parse(file)), inputs = read.puzzle!.solution;
      return [read.puzzle, runGame({ ...read, inputs, until: 60_000 })];
    };
    assert.deepEqual(played(game.seen.clipboard), played(writePosition(puzzle)), id);
  }
});

Deno.test("the draft outlasts the app, and a save that fails says why", () => {
  const puzzles = memoryPuzzles(), first = editing(ONE_ROW, { puzzles });
  first.click("Puzzle");
  first.tap("ArrowRight KeyQ");
  assert(first.app.isOver());
  const write = () => assert.fail("the disk is full"), game = startApp({ puzzles: { ...puzzles, write } });
  clickEach(game, "Puzzles", "Your own", "Carry on editing", "Puzzle");
  assert(game.shows("clear 2 rows"));
  game.click("Save");
  assert(game.shows("not saved: the disk is full"));
});

Deno.test("a dropped file is watched, played or edited, and a bad one leaves the game running", () => {
  const game = startApp({ mode: "fruit" });
  game.tap("Space");
  drop(game, "[]");
  assert(game.shows("dropped.json: holds 0 games"));
  game.tap("Space");
  drop(game, writeGame(RECORDED_GAMES[0].game));
  assert(game.shows("Take over"));
  assert.equal(game.stored().player.pieces, 2);
  drop(game, JSON.stringify(ONE_ROW));
  assert(game.shows("Go left."));
  drop(game, `Try ${FOUR_ROWS_AND_AN_I} today`);
  assert.equal(playerIn(game).board.length, 4);
});

Deno.test("a paused practice game is copied, and a game that counts gives nothing away", () => {
  const practice = startApp({ play: readGame({ ...ONE_ROW, puzzle: undefined }) }),
    counted = startApp({ mode: "sprint" });
  for (const game of [practice, counted]) game.tap("Escape");
  assert.deepEqual(playerIn(practice).board, ["....######"]);
  assert.throws(() => copied(counted));
  assert(!counted.shows("Edit from here"));
});
