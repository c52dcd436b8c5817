import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS, type SeatChoice } from "../../src/app/settings/settings.ts";
import type { Bot } from "../../src/bots/bot.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import { VERSUS } from "../../src/modes/versus.ts";
import { readChoice } from "../../src/net/choice.ts";
import { readSettings } from "../../src/platform/shared/settings/read.ts";
import { patchSettings, writeSettings } from "../../src/platform/shared/settings/write.ts";
import { readGame } from "../../src/record/read.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { lose, type Plan, type Pretend, startApp } from "../support/pretend_desktop.ts";
import { pretendOnline } from "../support/pretend_online.ts";

const seated = (...versus: SeatChoice[]) => changed(DEFAULT_SETTINGS, "seats", { versus });

function pretendEngines(make: () => Bot = instantBot) {
  const count = { started: 0, running: 0 };
  function newEngine(): Bot {
    count.started++, count.running++;
    return Object.assign(make(), { quit: () => count.running-- });
  }
  return { count, newEngine };
}

/** Leaves a game of versus for its card, which then has these options. */
function atCard(options: Plan["options"], plan: Plan) {
  const game = startApp({
    mode: "versus",
    options: { rules: "modern", rounds: 1, ...options },
    framesPerSecond: 2,
    ...plan,
  });
  game.tap("Escape");
  game.click("Other games");
  return game;
}

function rightPlayers(game: Pretend): Set<SeatChoice> {
  return new Set(Array.from({ length: 8 }, () => {
    game.click("Right player");
    game.wait(400);
    return game.seen.settings.seats.versus[1];
  }));
}

Deno.test("only a player who has named an engine is offered its seat", () => {
  assert(rightPlayers(atCard({}, pretendEngines())).has("engine"));
  const others = rightPlayers(atCard({}, {}));
  assert(others.has("bot5") && !others.has("engine"));
  const leftOver = atCard({}, { settings: seated("keys", "engine") });
  assert(leftOver.shows("Bot 5, hard") && !leftOver.shows("Engine"));
});

Deno.test("an engine plays its seat, is let go when the round ends, and is a rival of its own", () => {
  const { count, newEngine } = pretendEngines(), game = atCard({}, { newEngine, settings: seated("keys", "engine") });
  game.click("Play Versus");
  game.wait(4000);
  assert(game.shows("Engine"));
  assert.deepEqual(count, { started: 1, running: 1 });
  lose(game);
  assert(game.stored().state.players[1].pieces > 0);
  assert.deepEqual(count, { started: 1, running: 0 });
  assert.deepEqual(game.stored().entry.against, [{ rival: "engine", result: "loss" }]);
  assert.equal(game.history.rivals(VERSUS, game.stored().entry.variant)[0].rival, "engine");
});

Deno.test("rules that an engine cannot be told are refused on the card, and it is not started", () => {
  for (
    const [options, words] of [[
      { rules: "fruit" },
      "An engine can play only Modern rules. Change the rules, or who plays.",
    ], [
      { width: 6 },
      `An engine cannot be told of the custom rule "${ENGLISH("option-width")}". Put it back, or change who plays.`,
    ]] as const
  ) {
    const { count, newEngine } = pretendEngines(),
      game = atCard(options, { newEngine, settings: seated("keys", "engine") });
    game.click("Play Versus");
    assert(game.shows("Play Versus") && game.shows(words), words);
    assert.equal(count.started, 0);
  }
});

Deno.test("an engine that fails forfeits by name, and the others play on", () => {
  const { newEngine } = pretendEngines(() => ({ tell() {}, quit() {}, reply: { kind: "error", cause: "it exited" } }));
  const game = atCard({}, { newEngine, settings: seated("keys", "engine", "bot3") });
  game.click("Play Versus");
  game.wait(4500);
  assert(game.shows("Engine has failed, and forfeits: it exited"));
  const { status, players } = game.close().state;
  assert.deepEqual([status, players[2].pieces > 0], ["playing", true]);
});

Deno.test("a stored game holds only the engine's seat, which a bot takes in a run with no engine", () => {
  const settings = changed(seated("keys", "engine"), "engine", { command: "my-bot" });
  const first = atCard({}, { ...pretendEngines(), settings });
  first.click("Play Versus");
  first.wait(3500);
  first.tap("Space");
  const { details, game, state } = first.close();
  assert.deepEqual(details.engines, [1]);
  assert.doesNotMatch(JSON.stringify([details, game]), /my-bot/);

  const again = startApp({ history: first.history, framesPerSecond: 2 });
  again.click("Continue Versus");
  assert(again.shows("No engine is named, so Bot 5 plays its seat."));
  again.wait(4000);
  assert(again.close().state.players[1].pieces > state.players[1].pieces);
});

Deno.test("no game file and no room can name an engine, or seat the player's own", () => {
  const modern = { mode: "versus", options: { rules: "modern" } }, naming = { engine: "evil" };
  for (const more of [naming, { options: naming }, { players: [naming] }, { details: { engines: [1] } }]) {
    assert.throws(() => readGame({ ...modern, ...more }), /unknown [\w ]+"(engine|details|players)"/);
    assert.throws(() => readChoice({ ...modern, ...more }), /unknown [\w ]+"(engine|details|players)"/);
  }
  const { count, newEngine } = pretendEngines(), plan = { newEngine, settings: seated("engine", "engine") };
  const game = startApp(plan), bytes = new TextEncoder().encode(JSON.stringify({ ...modern, players: [{}, {}, {}] }));
  game.send({ kind: "file", name: "engine.json", read: () => bytes });
  assert(game.shows("Bot 3a"));

  const room = pretendOnline(modern), players = [room.enter("engine", plan), room.enter("Ben", plan)];
  for (const player of players) player.tap("Enter");
  players[0].wait(3400);
  assert.equal(room.log.filter(({ kind }) => kind === "roundStarted").length, 1);
  assert.equal(count.started, 0);
});

Deno.test("the settings name an engine in one line, and no other setting can be made to", () => {
  const read = (line: string) => readSettings(`[engine]\n${line}\n`);
  assert.equal(
    read(String.raw`command = 'C:\tools\bot.exe --fast'`).settings.engine.command,
    "C:\\tools\\bot.exe --fast",
  );
  assert.match(read(String.raw`command = "C:\tools\bot.exe"`).problems[0], /engine\.command: .*'single quotes'/);
  assert.match(read('command = ["bot"]').problems[0], /engine\.command: must be text/);
  assert.match(readSettings('[seats]\nrace = ["keys", "engine"]').problems[0], /only versus/);

  const smuggled = '"]\n[engine]\ncommand = "evil"\n#';
  const settings = changed(changed(DEFAULT_SETTINGS, "online", { servers: [smuggled] }), "player", { name: smuggled });
  for (const text of [writeSettings(settings), patchSettings("format = 1\n", DEFAULT_SETTINGS, settings)]) {
    assert.equal(readSettings(text).settings.engine.command, "");
  }
});
