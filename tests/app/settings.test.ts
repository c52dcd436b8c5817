import assert from "node:assert/strict";
import { DEFAULT_KEYS } from "../../src/app/controls/default_keys.ts";
import { startApp } from "../support/pretend_desktop.ts";
import { findWords } from "../support/scene_text.ts";

function inSettings(subject: string) {
  const game = startApp();
  game.click("Settings");
  game.click(subject);
  return game;
}

Deno.test("a volume applies at once, and is stored within a second", () => {
  const game = inSettings("Sound");
  game.tap("ArrowLeft");
  assert.deepEqual(game.seen.volumes, { music: 0.5, effects: 0.8 });
  game.wait(1000);
  assert.equal(game.seen.settings.sound.music, 50);
});

Deno.test("M mutes and unmutes, and a change made just before quitting is stored", () => {
  const game = startApp({ mode: "fruit" });
  game.tap("KeyM");
  assert.deepEqual(game.seen.volumes, { music: 0, effects: 0 });
  game.tap("KeyM");
  assert.deepEqual(game.seen.volumes, { music: 0.6, effects: 0.8 });
  game.tap("KeyM KeyQ");
  assert(game.seen.settings.sound.muted);
});

Deno.test("starting muted is not stored", () => {
  const game = startApp({ mute: true });
  game.tap("F11 KeyQ");
  assert.deepEqual([game.seen.volumes, game.seen.settings.sound.muted], [{ music: 0, effects: 0 }, false]);
});

Deno.test("music plays in a game, quickens near the top, and stops for a pause", () => {
  const game = startApp({ file: { mode: "classic", players: [{ board: Array(17).fill("#.........") }] } });
  assert.equal(game.seen.music?.danger, 1);
  game.tap("KeyP");
  assert.equal(game.seen.music, null);
});

Deno.test("handling can be tried in the test well, and goes into the next game's file", () => {
  const game = inSettings("Handling");
  game.tap(`ArrowRight ArrowDown${" ArrowLeft".repeat(6)}`);
  game.click("Try it");
  game.down("ArrowLeft");
  game.wait(170);
  assert(game.seen.cues.filter((cue) => cue.name === "shift").length >= 3);
  game.up("ArrowLeft");
  game.tap("Escape Escape Escape ArrowDown ArrowDown Enter Enter");
  assert.equal(game.close().game.players[0].handling!.arr, 0);
});

Deno.test("a rebound key works in the game, and the old one does not", () => {
  const game = inSettings("Keys");
  game.click("Fruit, Classic");
  game.click("Drop");
  game.tap("KeyQ Escape Escape Escape ArrowDown ArrowDown Enter Enter Space KeyQ");
  assert(!game.app.isOver());
  assert.equal(game.close().player.pieces, 1);
  assert.deepEqual(game.seen.settings.keys.flat.hard, ["KeyQ", "Pad1Up"]);
});

Deno.test("changing a key keeps the second, and keys can be added and removed", () => {
  const game = inSettings("Keys"), stored = () => (game.wait(400), game.seen.settings.keys.flat);
  game.click("Fruit, Classic");
  game.click("Turn left");
  game.tap("KeyA");
  assert.deepEqual(stored().ccw, ["KeyA", "KeyZ", "Pad1A"]);
  game.tap("Tab KeyB");
  assert.deepEqual(stored().ccw, ["KeyA", "KeyZ", "KeyB", "Pad1A"]);
  game.tap("Delete Delete Delete Tab KeyX");
  assert(game.shows('X is the only one for "Turn right"'));
  assert.deepEqual([stored().ccw, stored().cw], [["KeyA", "Pad1A"], ["KeyX", "Pad1B"]]);
});

Deno.test("a click on Change waits for a key with none held, and a second click gives up", () => {
  const game = inSettings("Keys");
  game.click("Fruit, Classic");
  const at = findWords(game.picture(), "Change")!;
  game.clickAt(at);
  assert(game.shows("Press a key") && !game.shows("KEYS HELD Enter"));
  game.clickAt(at);
  game.wait(400);
  assert(!game.shows("Press a key") && game.shows("Keys: Fruit"));
  assert.deepEqual(game.seen.settings.keys, DEFAULT_KEYS);
});

Deno.test("giving one player the other's key swaps the two, with a message", () => {
  const game = inSettings("Keys");
  game.click("Versus: left");
  game.tap("Enter ArrowUp");
  assert(game.shows("Up arrow, Pad 1 Left"));
  assert(game.shows('Up arrow was the other player\'s "Turn left", so the two have been swapped'));
  game.wait(500);
  const { flatLeft, flatRight } = game.seen.settings.keys;
  assert.deepEqual([flatLeft.left![0], flatRight.ccw![0]], ["ArrowUp", "KeyA"]);
});

Deno.test("the keys screen shows which keys are arriving", () => {
  const game = inSettings("Keys");
  game.click("Modern versus: left");
  game.down("F5", "KeyQ", "KeyM");
  assert(game.shows("KEYS HELD F5 Q M"));
  game.up("KeyQ");
  assert(game.shows("KEYS HELD F5 M"));
});
