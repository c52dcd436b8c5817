import assert from "node:assert/strict";
import { guideFrames } from "../../src/app/menus/guide_frames.ts";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { MENU_MODES } from "../../src/app/menus/mode_list.ts";
import { ENGLISH as say } from "../../src/text/english.ts";
import { lose, startApp } from "../support/pretend_desktop.ts";

Deno.test("two presses of Enter start Fruit, and Q asks no question", () => {
  const game = startApp();
  game.tap("Enter Enter KeyQ");
  assert(game.app.isOver());
  assert.equal(game.stored().state.mode, "fruit");
});

MENU_MODES.forEach((mode, index) => {
  Deno.test(`${mode.id} has a card and a guide, and plays from them to a result`, () => {
    const game = startApp();
    game.tap(`Enter${" ArrowDown".repeat(index)}`);
    assert(
      game.shows(say(`mode-${mode.id}.blurb`)) && game.shows("Starting level") &&
        game.shows({ versus: "0 won, 0 lost", zen: "SO FAR" }[mode.id] ?? "Not set yet"),
    );
    game.tap("ArrowRight ArrowDown Enter");
    assert(["before", "during", "after"].every((step) => game.shows(say(`mode-${mode.id}.${step}`))));
    game.tap("Enter");
    game.wait(3100);
    if (mode.id === "zen") return assert.equal(game.close().state.mode, "zen");
    lose(game);
    assert.equal(game.stored().state.mode, mode.id);
    assert(game.shows(mode.id === "versus" ? "WINS AND LOSSES" : "TOP TEN") && game.shows("Watch the replay"));
  });

  Deno.test(`the drop in ${mode.id}'s guide really clears something`, () => {
    const [before, during, after] = guideFrames(say, mode, DEFAULT_SETTINGS.look).map(({ match }) => match.players[0]);
    assert(before.piece && during.clearing && after.score + after.lines > 0);
  });
});

Deno.test("options chosen in the menu reach the game, and stop at the ends of their range", () => {
  const game = startApp();
  game.tap(
    `Enter ArrowDown ArrowDown ArrowDown ArrowRight ArrowDown ArrowDown ArrowRight ArrowDown${
      " ArrowLeft".repeat(5)
    } Enter`,
  );
  assert.deepEqual(game.close().game.options, { level: 2, size: 3, height: 10, goal: 10, bricks: "flat" });
});

Deno.test("a modern game shows its pace, and counts a piece that took more presses than it needed", () => {
  const game = startApp({ file: { mode: "sprint", players: [{ queue: ["O", "O", "O"] }] } });
  game.tap("ArrowLeft Space ArrowLeft ArrowRight ArrowRight Space");
  game.wait(1900);
  assert(
    game.shows("Pieces/s 1.00") && game.shows("Keys/piece 3.00") && game.shows("Finesse faults 1") &&
      game.shows("0:02.0"),
  );
  lose(game);
  assert(game.shows("PIECES A SECOND") && game.shows("FINESSE FAULTS 1"));
});

Deno.test("spins, back-to-back and combos are called out", () => {
  const board = [...Array(4).fill("#########."), "#........#", "...#######", "#.########"];
  const queue = [{ shape: "I", at: [9, 12], turns: 1 }, { shape: "T", at: [1, 1], turns: 3 }];
  const game = startApp({ file: { mode: "marathon", players: [{ board, queue }] } });
  game.tap("Space");
  assert(game.shows("Quad"));
  game.tap("KeyX Space");
  assert(game.shows("T-spin Double") && game.shows("Back-to-back") && game.shows("Combo ×2"));
});

Deno.test("left alone, the title shows a bot's game for a minute, and then rests", () => {
  const game = startApp({ framesPerSecond: 5 });
  game.wait(25_000);
  assert(game.shows("Puzzles") && game.shows("NEXT"));
  game.wait(56_000);
  assert(!game.shows("NEXT"));
  assert.deepEqual([game.app.wakeMs(), game.seen.saves, game.seen.cues], [Infinity, [], []]);
});

Deno.test("the demonstration stops when the window loses focus, and a key goes straight through it", () => {
  const game = startApp({ framesPerSecond: 5 });
  game.wait(21_000);
  game.send({ kind: "focus", focused: false });
  game.send({ kind: "pointer", at: { x: 5, y: 5 } });
  assert(!game.shows("NEXT") && game.app.wakeMs() === Infinity);
  game.tap("KeyX");
  game.wait(21_000);
  game.tap("Enter Enter");
  assert.equal(game.close().state.mode, "fruit");
});
