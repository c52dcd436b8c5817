import assert from "node:assert/strict";
import { changed, DEFAULT_SETTINGS } from "../../src/app/settings/settings.ts";
import { differences } from "../../src/match/verify.ts";
import { VERSUS } from "../../src/modes/versus.ts";
import { writeLink } from "../../src/net/link.ts";
import { PHRASES } from "../../src/net/lobby.ts";
import { ENDINGS, FOULS, NOTICES } from "../../src/net/refusal.ts";
import { shownText } from "../../src/scene/runs.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { type Pretend, startApp } from "../support/pretend_desktop.ts";
import { pretendOnline } from "../support/pretend_online.ts";
import { botOf } from "../support/pretend_room.ts";

const ONE_ROUND = { options: { rounds: 1 } };

function type(game: Pretend, text: string) {
  for (const character of text) game.send({ kind: "text", character });
}

function dropUntil(game: Pretend, words: string) {
  for (let drops = 0; !game.shows(words); drops++) {
    assert(drops < 500, `"${words}" never came`);
    game.tap("Space");
    game.wait(50);
  }
}

/** Ann and Ben in a round that has just begun. */
function duel(choice: unknown = ONE_ROUND, plan = {}) {
  const room = pretendOnline(choice), ann = room.enter("Ann", plan), ben = room.enter("Ben");
  for (const game of [ann, ben]) game.tap("Enter");
  ann.wait(3400);
  return { room, ann, ben };
}

Deno.test("nothing is asked of the network until Online is chosen, and nothing once it is left", () => {
  const game = pretendOnline().openApp("Ann");
  game.tap("Enter Enter Space Escape");
  game.click("Other games");
  game.tap("Escape");
  assert.deepEqual(game.jobs, []);
  game.click("Online");
  assert.deepEqual(game.jobs, ["browse"]);
  game.tap("Escape");
  assert.deepEqual(game.jobs, []);
});

Deno.test("one hosts and copies the link, another pastes it, they play, and both keep the round", () => {
  const room = pretendOnline(ONE_ROUND), ann = room.openApp("Ann"), ben = room.openApp("Ben", { pingMs: 80 });
  for (const words of ["Online", "Host a game"]) ann.click(words);
  ann.wait(200);
  assert(ann.shows("CFHJ-KL23") && ann.shows(writeLink(room.link)) && ann.shows("Free seat"));
  ann.tap("Tab");
  ben.seen.clipboard = `Come and play: ${ann.seen.clipboard.toUpperCase()}!\n`;
  for (const words of ["Online", "Join a game"]) ben.click(words);
  ben.down("ControlLeft", "KeyV");
  ben.up("ControlLeft", "KeyV");
  ben.tap("Enter");
  ben.wait(2500);
  ben.tap("Enter");
  ann.wait(100);
  assert(ann.shows("Ann (host) 20 ms Not ready") && ann.shows("Ben 80 ms Ready"));

  ann.tap("Enter");
  ann.wait(3200);
  dropUntil(ben, "Ann won the match");
  assert(ann.shows("Ann won the match") && ann.shows("Ben had no room"));
  for (const game of [ann, ben]) {
    const { game: recording, entry } = game.stored();
    assert.deepEqual([differences(recording, recording.result!), entry.status], [[], "over"]);
    assert.equal(recording.result!.hash, room.stored[0].recording.result!.hash);
    assert.equal(game.history.lastUnfinished(), undefined);
  }
  assert.deepEqual([ann, ben].map(({ history }) => history.rivals(VERSUS, '{"rounds":1}')[0].wins), [1, 0]);
  assert.deepEqual([ann, ben].map(({ seen }) => seen.settings.online.servers), [[], [room.link.address]]);

  ann.click("Watch the replay");
  assert(ann.shows("Ben") && !ann.shows("Take over"));
  ann.tap("Escape");
  for (const game of [ann, ben]) game.click("Play again");
  ann.wait(3300);
  dropUntil(ann, "Ben won the match");
});

Deno.test("a code in any letter case finds its room nearby or on a remembered server, and otherwise says so", () => {
  const room = pretendOnline({ seats: 4 }), servers = ["http://example.org", room.link.address];
  const plans = [{ nearby: true }, { settings: changed(DEFAULT_SETTINGS, "online", { servers }) }, {}];
  const shown = plans.map((plan) => {
    const game = room.openApp("Ann", plan);
    for (const words of ["Online", "Join a game"]) game.click(words);
    type(game, "cfhj kl23");
    game.tap("Enter");
    game.wait(3100);
    return [game.shows("ROOM CODE"), game.shows("No room with that code")];
  });
  assert.deepEqual(shown, [[true, false], [true, false], [false, true]]);
});

Deno.test("a room on the local network is listed, and a server's address alone opens a room there", () => {
  const room = pretendOnline(), ben = room.openApp("Ben", { nearby: true }), cat = room.openApp("Cat");
  for (const words of ["Online", "Join Ann"]) ben.click(words);
  for (const words of ["Online", "Join a game"]) cat.click(words);
  type(cat, "Example.org:81");
  cat.tap("Enter");
  cat.wait(200);
  assert(ben.shows("Cat") && cat.shows("Ben (host)"));
  assert.deepEqual(cat.jobs, ["createRoom http://example.org:81"]);
});

Deno.test("the host picks a race, adds a bot and removes a player, and a guest is offered none of that", () => {
  const room = pretendOnline(), ann = room.enter("Ann"), ben = room.enter("Ben");
  assert(!ben.shows("Add a bot") && !ben.shows("Choose the game"));
  ann.click("Choose the game");
  ann.tap("ArrowRight ArrowDown ArrowDown ArrowRight Enter");
  for (const words of ["Add a bot", "Bot 4"]) ann.click(words);
  ann.wait(100);
  assert(ben.shows("A race in Fruit, Starting level: 2") && ben.shows("Bot 4 Ready"));
  for (const words of ["Remove a player", "Ben"]) ann.click(words);
  ann.wait(100);
  assert(ben.shows("The host has removed you") && ben.shows("Puzzles") && ann.shows("Free seat"));
});

Deno.test("one's own key acts within a tick, however slow the line", () => {
  const { ann } = duel(ONE_ROUND, { pingMs: 400 }), shifts = () => ann.seen.cues.filter(({ name }) => name === "shift");
  ann.wait(500);
  ann.down("ArrowLeft");
  ann.wait(1);
  assert.equal(shifts().length, 1);
});

Deno.test("keys hit during the countdown do nothing, though a direction that is held acts at the start", () => {
  const room = pretendOnline(ONE_ROUND), ann = room.enter("Ann"), ben = room.enter("Ben");
  for (const game of [ann, ben]) game.tap("Enter");
  ann.wait(500);
  ann.tap("Space");
  ann.down("ArrowLeft");
  ann.wait(3000);
  dropUntil(ben, "won the match");
  const pressed = ann.stored().game.inputs.filter(({ seat, down }) => seat === 0 && down);
  assert.deepEqual(pressed.map(({ action }) => action), ["left", "charge"]);
});

Deno.test("neither the menu nor a lost focus pauses a round, and the screen says so", () => {
  const { ann, ben } = duel();
  ben.send({ kind: "focus", focused: false });
  assert(ben.shows("An online round does not pause"));
  ann.tap("Escape");
  assert(ann.shows("An online round does not pause"));
  ann.click("Say something");
  ann.click("Good luck!");
  ann.wait(100);
  assert(ben.shows("Ann: Good luck!"));
  ann.tap("Escape");
  ann.wait(150_000);
  assert.deepEqual([ann, ben].map((game) => game.stored().state.winner), ["draw", "draw"]);
});

Deno.test("a line that drops for 25 s is shown, and comes back into the same round", () => {
  const { room, ann, ben } = duel();
  ann.line.cut(25_000);
  ann.wait(5000);
  assert(ann.shows("The connection is lost") && ben.shows("Ann (away)"));
  ann.wait(23_000);
  assert(!ann.shows("The connection is lost") && !ben.shows("away"));
  dropUntil(ann, "Ben won the match");
  assert.equal(room.stored.length, 1);
});

Deno.test("the rounds of a match follow by themselves", () => {
  const { ann, ben } = duel({});
  dropUntil(ann, "Ben won the round");
  assert(ann.shows("The next round starts in a moment"));
  ann.wait(6500);
  dropUntil(ann, "Ben won the match");
  assert(ben.shows("Rounds won 0 2"));
  assert.deepEqual(ben.seen.saves.map(({ saved }) => saved.details.wins), [[0, 0], [0, 1]]);
});

Deno.test("a match whose rival leaves between rounds offers the way on, and a round that is left is kept", () => {
  const { ann, ben } = duel({});
  dropUntil(ben, "Ann won the round");
  ben.send({ kind: "close" });
  ann.wait(5000);
  assert(ann.shows("Back to the lobby") && !ann.shows("The next round"));

  const race = duel({ mode: "fruit" });
  race.ann.tap("Space Space Escape");
  race.ann.click("Leave the room");
  const { game, entry, player } = race.ann.stored();
  assert.deepEqual([differences(game, game.result!), entry.status, entry.ranked, player.pieces], [
    [],
    "over",
    false,
    2,
  ]);
});

Deno.test("a latecomer and a player who is out watch, and bring any board forward by key or click", () => {
  const room = pretendOnline({ ...ONE_ROUND, seats: 4 }), ann = room.enter("Ann");
  for (const name of ["Bea", "Cal", "Dot"]) room.join({ name, sourceFor: botOf(2) }).client.ready(true);
  ann.tap("Enter");
  ann.wait(4000);
  const late = room.enter("Eve");
  dropUntil(ann, "Out 4th");
  const forward = (game: Pretend) => {
    const runs = shownText(game.picture()), aim = runs.findIndex(({ words }) => words.startsWith("Attacking"));
    return runs[aim - 1]?.words;
  };
  ann.tap("ArrowRight ArrowRight");
  late.click("Dot");
  assert.deepEqual([forward(ann), forward(late)], ["Cal", "Dot"]);
  assert(late.shows("Bring a board forward"));
  assert.equal(late.seen.saves.length, 0);
});

Deno.test("a host who runs the server is asked before leaving guests, and on a standing server the next is host", () => {
  const own = pretendOnline(),
    ann = own.openApp("Ann", { room: { choice: { mode: "versus", options: {}, seats: 2 } } });
  own.enter("Ben");
  ann.tap("KeyQ");
  assert(ann.shows("The room closes for everyone") && ann.jobs.includes("host"));
  ann.click("Close the room");
  assert(ann.shows("Puzzles") && !ann.jobs.includes("host"));

  const standing = pretendOnline(), cat = standing.enter("Cat"), dan = standing.enter("Dan");
  cat.tap("Escape");
  dan.wait(100);
  assert(dan.shows("Dan (host)") && dan.shows("Add a bot"));
});

Deno.test("a room that cannot be reached or opened says why, and leads back", () => {
  const room = pretendOnline(), game = room.openApp("Ann", { nearby: true });
  game.line.cut(600_000);
  for (const words of ["Online", "Join Ann"]) game.click(words);
  assert(game.shows("Connecting"));
  room.network.runUntil(() => game.shows("The room cannot be reached"), 60_000);
  assert(game.shows("Host a game"));

  let fail = (_: { id: "cannotHost"; cause: string }) => {};
  const online = { host: (_: unknown, { failed }: { failed: typeof fail }) => (fail = failed, () => {}) };
  const host = startApp({ online: online as never, room: { choice: { mode: "versus", options: {}, seats: 2 } } });
  fail({ id: "cannotHost", cause: "no ports\nleft" });
  host.wait(1);
  assert(host.shows("A room cannot be opened on this computer: no ports") && host.shows("Puzzles"));
});

Deno.test("every refusal and phrase has its words", () => {
  const keys = [
    ...[...ENDINGS, ...FOULS, ...NOTICES].map((id) => `refusal-${id}`),
    ...PHRASES.map((id) => `phrase-${id}`),
  ];
  assert.deepEqual(keys.filter((key) => ENGLISH(key, {}, "") === ""), []);
});
