import assert from "node:assert/strict";
import { advancePlayback, jumpTo, litActions, startPlayback } from "../../src/app/rounds/playback.ts";
import { loadEditor } from "../../src/app/screens/editor/loading.ts";
import { FRUIT } from "../../src/modes/fruit.ts";
import { readFumen } from "../../src/record/fumen.ts";
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { shownText } from "../../src/scene/runs.ts";
import { lose, type Pretend, startApp } from "../support/pretend_desktop.ts";

const GAME = readGame({
  mode: "fruit",
  players: [{ inputs: [[1000, "+left"], [1500, "-left"], [2000, "ccw"], [3000, "hard"], [9000, "hard"]] }],
  until: 20_000,
});

Deno.test("the viewer pauses, steps from press to press, and skips", () => {
  const game = startApp({ watch: GAME });
  game.wait(1500);
  game.tap("Space");
  game.wait(5000);
  assert(game.shows("0:01.5") && game.shows("Paused"));
  game.tap("ArrowRight ArrowRight ArrowRight ArrowLeft");
  assert(game.shows("0:03.0"));
  game.tap("Space ArrowRight");
  assert(game.shows("0:08.0"));
});

Deno.test("the viewer runs from a quarter to eight times the speed", () => {
  const game = startApp({ watch: GAME });
  game.tap("Space ArrowDown ArrowDown ArrowDown Space");
  game.wait(4000);
  assert(game.shows("0.25×") && game.shows("0:01.0"));
  game.tap(`Space${" ArrowUp".repeat(9)} Space`);
  game.wait(1000);
  assert(game.shows("8×") && game.shows("0:09.1"));
});

Deno.test("the timeline can be dragged, and one key takes over from there, outside the high scores", () => {
  const game = startApp({ watch: GAME });
  game.tap("Space");
  game.send({ kind: "pointer", at: { x: 600, y: 520 } });
  game.send({ kind: "button", down: true });
  game.send({ kind: "pointer", at: { x: 84 + 590 / 4, y: 300 } });
  game.send({ kind: "button", down: false });
  assert(game.shows("0:05.0"));
  game.tap("Tab");
  lose(game);
  const { inputs } = game.stored().game;
  assert.deepEqual(inputs.slice(0, 6), GAME.inputs.slice(0, 6));
  assert.equal(inputs[6].ms, 5021);
  assert.deepEqual(game.history.top(FRUIT, "{}"), []);
});

Deno.test("jumping about and playing on ends where the game does", () => {
  const playback = startPlayback(GAME, 0);
  for (let i = 1; i <= 20; i++) {
    jumpTo(playback, i * 7919 % 19_000);
    advancePlayback(playback, i * 300);
  }
  advancePlayback(playback, 1e6);
  assert.equal(hashMatch(playback.timeline.match), hashMatch(runGame(GAME)));
});

Deno.test("a replay shows every figure that the live game did, after a jump back too", () => {
  const figures = (game: Pretend) => {
    const words = shownText(game.picture()).map((run) => run.words);
    return words.slice(words.indexOf("TIME"), words.indexOf("Finesse faults") + 2);
  };
  const live = startApp({ file: { mode: "sprint", players: [{ queue: ["O", "O", "O"] }] } });
  live.tap("ArrowLeft Space ArrowLeft ArrowRight ArrowRight Space");
  live.wait(2000);
  live.tap("KeyP");
  const shown = figures(live), game = startApp({ watch: live.close().game });
  game.wait(1000);
  game.tap("ArrowLeft");
  assert(game.shows("Finesse faults 0"));
  game.wait(3000);
  assert.deepEqual([figures(game), shown.at(-1)], [shown, "1"]);
});

Deno.test("the timeline marks each clear", () => {
  const players = [{ board: ["###....###"], queue: [{ shape: "I", at: [4, 9] }], inputs: [[500, "hard"]] }];
  const { clears } = startPlayback(readGame({ mode: "sprint", players, until: 900 }), 0);
  assert.deepEqual(clears, [{ ms: 500, size: 1 }]);
});

Deno.test("held keys and recent taps are lit", () => {
  const playback = startPlayback(GAME, 0);
  const litAt = (ms: number) => (jumpTo(playback, ms), litActions(playback, 0));
  assert.deepEqual([1400, 2050, 2500].map(litAt), [["left"], ["ccw"], []]);
});

Deno.test("the camera is free while a 3D replay plays", () => {
  const game = startApp({ watch: readGame({ mode: "box", until: 9000 }) });
  const eye = () => game.picture().layers.find((layer) => layer.kind === "solids")!.eye, home = eye();
  game.tap("Digit1");
  game.wait(900);
  assert(eye()[0] < home[0] - 10);
});

Deno.test("the moment shown opens in the editor, for whichever seat is chosen, and the replay waits there", async () => {
  await loadEditor();
  const players = [{}, { queue: ["O"], inputs: [[500, "hard"]] }];
  const game = startApp({ watch: readGame({ mode: "versus", options: { rules: "modern" }, players, until: 9000 }) });
  const copied = () => {
    game.down("ControlLeft", "KeyC");
    game.up("ControlLeft", "KeyC");
    return readFumen(game.seen.clipboard).page(0).game.players[0].board?.filter((cell) => cell > 0).length ?? 0;
  };
  game.wait(1000);
  assert.equal(copied(), 0);
  game.tap("KeyE ArrowDown Enter");
  assert.equal(copied(), 4);
  game.wait(5000);
  game.tap("Escape");
  assert(game.shows("Paused") && game.shows("0:01.0"));
});
