import assert from "node:assert/strict";
import { readRuleSet, writeRuleSet } from "../../src/app/settings/rule_sets.ts";
import { DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { MENU_MODES } from "../../src/app/menus/mode_list.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";

function openCard(game: Pretend, mode: string): Pretend {
  game.tap(`Enter${" ArrowDown".repeat(MENU_MODES.findIndex(({ id }) => id === mode))} ArrowRight`);
  return game;
}

Deno.test("custom rules stay behind one row, and only where a mode has them", () => {
  const sprint = openCard(startApp(), "sprint");
  assert(sprint.shows("Custom rules") && !sprint.shows("Previews"));
  assert(!openCard(startApp(), "fruit").shows("Custom rules"));
});

Deno.test("rules that are saved under a name can be used in another mode, another day", () => {
  const first = openCard(startApp(), "sprint");
  first.click("Custom rules");
  first.tap("ArrowDown ArrowLeft ArrowLeft");
  first.click("Save these rules");
  first.send({ kind: "typed", text: "Few" });
  first.tap("Enter");
  first.send({ kind: "close" });
  assert.deepEqual(first.seen.settings.rules.saved, ["Few: previews=3"]);

  const second = openCard(startApp({ settings: first.seen.settings }), "marathon");
  second.click("Custom rules");
  second.click("Few");
  second.tap("Escape");
  second.click("Play Marathon");
  second.wait(100);
  assert.equal(second.close().game.options.previews, 3);
});

Deno.test("a saved set reads as people type it, and a wrong one says what is wrong", () => {
  const set = readRuleSet(" 4:3 wide :  width = 4 ,hold=False, ");
  assert.equal(writeRuleSet(set), "4:3 wide: width=4, hold=false");
  assert.throws(() => readRuleSet("Wide: width=13"), /width.*12/);
  assert.throws(() => readRuleSet("Wide: widht=4"), /width/);
  assert.throws(() => readRuleSet("width=4"), /name/);
});

Deno.test("with no hold the modern keys stay as they are", () => {
  const game = startApp({ mode: "marathon", options: { hold: false } });
  game.tap("ArrowUp KeyC");
  assert.deepEqual(game.close().game.inputs.map(({ action }) => action), ["cw", "cw"]);
});

Deno.test("a bot at a set speed is stored with it, and plays at it", () => {
  const settings = { ...DEFAULT_SETTINGS, bots: { speed: 4 }, seats: { ...DEFAULT_SETTINGS.seats } };
  const game = openCard(
    startApp({ settings: { ...settings, seats: { race: [], versus: ["keys", "bot2"] } } }),
    "versus",
  );
  game.tap("Enter");
  game.wait(8000);
  const { details, state } = game.close();
  assert.equal(details.botSpeed, 4);
  assert(Math.abs(state.players[1].pieces - 20) <= 2);
});

Deno.test("Zen carries on where it was left, by its card and by --mode, but not under a given seed", () => {
  const first = startApp({ mode: "zen" });
  first.tap("Space ArrowLeft Space");
  const { history } = first, left = first.close().player;

  const second = openCard(startApp({ history }), "zen");
  assert(second.shows(`SO FAR ${left.score}`) && !second.shows("Race others"));
  second.tap("Enter Space");
  assert.equal(second.close().player.pieces, 3);
  for (const [seed, pieces] of [[undefined, 4], [7, 1]]) {
    const later = startApp({ history, mode: "zen", seed });
    later.tap("Space");
    assert.equal(later.close().player.pieces, pieces);
  }
});

Deno.test("restarting Zen empties the well and keeps the score", () => {
  const game = startApp({ mode: "zen" });
  game.tap("Space Space KeyR");
  const { score } = game.stored().player;
  game.wait(100);
  assert(score > 0 && game.shows(`SCORE ${score}`));
  assert.deepEqual(game.close().player.board, []);
  assert.equal(game.history.games(game.stored().game.mode, "{}").length, 1);
});

Deno.test("after an hour Zen begins a new recording, with the same board and score", () => {
  const first = startApp({ mode: "zen", framesPerSecond: 0.01 });
  first.wait(3_600_100);
  const left = first.close().player;
  const second = startApp({ history: first.history, mode: "zen" });
  second.wait(100);
  const { game, player, details } = second.close();
  assert.deepEqual([game.until, player.board, details.before?.score], [100, left.board, left.score]);
  assert.equal(first.history.games(game.mode, "{}").length, 1);
});
