import assert from "node:assert/strict";
import { lostSeatWords } from "../../src/app/online/words.ts";
import { streakOn } from "../../src/app/progress/daily.ts";
import { strengthFor } from "../../src/app/screens/server/quick_match.ts";
import { differences } from "../../src/match/verify.ts";
import { CLASSIC } from "../../src/modes/classic.ts";
import { readAnswer } from "../../src/net/answers.ts";
import { readReplayLink } from "../../src/net/link.ts";
import { dayOf } from "../../src/record/daily.ts";
import { ENGLISH } from "../../src/text/english.ts";
import { fingersOn, UPRIGHT } from "../support/fingers.ts";
import { lose, type Plan, type Pretend } from "../support/pretend_desktop.ts";
import { DEVICE_CODE, PLAYER, pretendServer, RIVAL } from "../support/pretend_server.ts";

function click(game: Pretend, ...targets: string[]) {
  for (const words of targets) {
    game.click(words);
    game.wait(200);
  }
}

function enter(game: Pretend, text: string) {
  for (const character of text) game.send({ kind: "text", character });
  game.tap("Enter");
  game.wait(200);
}

/** On the server's own screen. */
function visit(mode?: string, plan: Plan = {}) {
  const server = pretendServer(mode), game = server.open(plan);
  click(game, "Online", "Quick match and leaderboards", "127.0.0.1:7447");
  return { server, game, kinds: () => server.asked.map(({ kind }) => kind) };
}

function playRun(game: Pretend, start: string) {
  click(game, start);
  game.wait(3200);
  lose(game);
  game.wait(100);
}

Deno.test("a server is asked nothing until the player acts there, and a typed address is tried before it is kept", () => {
  const { server, game, kinds } = visit();
  assert.deepEqual(kinds(), []);
  game.tap("Escape");
  click(game, "Another server");
  server.state.isAway = true;
  enter(game, "example.org/scores");
  assert(game.shows("The server said no"));
  server.state.isAway = false;
  enter(game, "");
  assert(game.shows("Public rooms"));
  game.wait(2000);
  assert.deepEqual([kinds(), game.seen.settings.online.servers[0]], [["rooms", "rooms"], "http://example.org"]);
});

Deno.test("a leaderboard turns its pages, lists bots apart, opens a replay and copies its link", () => {
  const { server, game } = visit();
  click(game, "Leaderboards");
  game.tap("ArrowDown ArrowDown ArrowDown");
  game.wait(200);
  assert.equal(server.asked.filter(({ kind }) => kind === "scores").length, 2, "none for the modes on the way");
  game.tap("ArrowRight ArrowUp Enter");
  game.wait(100);
  assert(
    game.shows("51 Ива 51") && game.shows("Previous page") && game.shows("Ranks 1 to 50") && !game.shows("Ranks 101"),
  );
  game.tap("ArrowDown KeyL");
  assert.equal(game.seen.clipboard, `${server.link.address}/g/150`);
  game.tap("Enter");
  game.wait(100);
  assert(game.shows("Speed") && game.shows("Copy link"));
  game.tap("Escape");
  click(game, "People");
  assert(game.shows("Nobody is here yet"));

  server.state.isAway = true;
  click(game, "Sprint");
  assert(game.shows("The server said no"));
  server.state.isAway = false;
  click(game, "Bots", "Sprint");
  assert(game.shows("Ива 1 1:00.000"));
});

Deno.test("a ranked run has no lobby, tells the rank, and is a game in the Records like any other", () => {
  const { server, game, kinds } = visit();
  click(game, "Leaderboards", "Classic");
  playRun(game, "Play a ranked run");
  assert(game.shows("Rank 2") && game.shows("TOP TEN ON THIS SERVER") && game.shows(PLAYER));
  const { game: recording } = game.stored();
  assert.deepEqual(differences(recording, server.stored[0].recording.result!), []);
  click(game, "Copy its link");
  assert.equal(game.seen.clipboard, `${server.link.address}/g/0`);
  playRun(game, "Play again");
  assert(game.shows("Not a new best"));
  assert.equal(kinds().filter((kind) => kind === "run").length, 1);
  game.tap("Escape");
  game.wait(100);
  assert(game.shows("rank 2") && game.shows("Play a ranked run"));
  assert.equal(game.history.top(CLASSIC, "{}").length, 2);

  game.tap("Escape Escape Escape Escape Escape");
  click(game, "Records", "Classic", PLAYER, "Watch");
  assert(game.shows("Speed"));
  game.tap("KeyR");
  game.wait(100);
  game.tap("Escape Escape");
});

Deno.test("a ranked run can be raced as a recording", () => {
  const { game } = visit();
  click(game, "Leaderboards", "Classic");
  playRun(game, "Play a ranked run");
  game.tap("Escape Escape Escape Escape Escape Escape");
  click(game, "Records", "Classic", PLAYER, "Race");
  game.wait(3500);
  game.tap("Space");
  assert(game.shows("Recording"));
  assert.equal(game.close().game.online, undefined);
});

Deno.test("a run that is given up is kept as far as it got, and one against the clock must reach its goal", () => {
  const { server, game, kinds } = visit("sprint");
  click(game, "Leaderboards", "Sprint");
  playRun(game, "Play a ranked run");
  assert(game.shows("Only a run that reaches the goal"));
  click(game, "Play again");
  game.wait(3200);
  game.tap("Space Escape");
  click(game, "Start again");
  assert.deepEqual([kinds().filter((kind) => kind === "run").length, server.stored.length], [2, 2]);
  game.wait(3200);
  game.tap("Escape");
  click(game, "End the run");
  assert(game.shows("Play a ranked run"));
  assert.deepEqual([game.seen.saves.length, game.history.lastUnfinished()], [2, undefined]);
});

Deno.test("the day's first ranked try is the daily game here too, and a second is for fun", () => {
  const { game } = visit("daily");
  click(game, "Leaderboards");
  assert(game.shows("Fruit Today's game"));
  click(game, "Play a ranked run");
  assert(game.shows("Your first ranked try counts"));
  game.wait(3200);
  lose(game);
  game.wait(100);
  const first = game.stored();
  assert.equal(streakOn(game.history, dayOf(Date.parse("2030-01-07"))), 1);
  assert.equal(game.history.achievements("daily/").get("daily/2030-01-07/score"), first.player.score);
  click(game, "Play again");
  assert(game.shows("For fun: your first try stands"));
  game.wait(3200);
  lose(game);
  game.wait(100);
  assert(game.shows("This try was for fun"));
  assert.deepEqual([first.entry.ranked, game.stored().entry.ranked], [true, false]);
  click(game, "Leaderboard", "Play it again");
  assert(game.shows("For fun: your first try stands"));
});

Deno.test("a run with no score is told so at once, and one whose server has gone is told that", () => {
  const { server, game } = visit();
  server.state.storesRuns = false;
  click(game, "Leaderboards", "Classic");
  playRun(game, "Play a ranked run");
  assert.equal(game.stored().player.score, 0);
  assert(game.shows("Only a run that scores") && game.shows("Ива 1"));
  server.state.isAway = true;
  playRun(game, "Play again");
  assert(game.shows("cannot be asked for your rank"));
});

Deno.test("a run that cannot start or loses its server says so until the player moves on", () => {
  const { server, game } = visit();
  click(game, "Leaderboards", "Classic");
  server.state.isAway = true;
  click(game, "Play a ranked run");
  server.state.isAway = false;
  click(game, "Try again");
  game.wait(3200);
  game.tap("Space");
  game.line.cut(60_000);
  game.wait(50_000);
  assert(game.shows("Cut short") && game.shows("The connection was lost") && game.seen.saves.length === 1);
  click(game, "Leaderboard");
  assert(game.shows("Play a ranked run"));
  assert.match(lostSeatWords(ENGLISH, { id: "noSuchRoom" }), /no longer has this game/);
});

function startMatch() {
  const { server, game } = visit("versus"), rival = server.seatRival();
  server.state.hasRival = true;
  click(game, "Quick match", "Find a rival");
  game.wait(4500);
  server.state.hasRival = false;
  return { server, game, rival };
}

Deno.test("a quick match's result outlasts its room, and a match that loses its server says so", () => {
  const { server, game } = startMatch();
  server.room.drain(server.network.nowMs);
  lose(game);
  game.wait(5000);
  assert(game.shows(`${RIVAL} won the match`));
  game.tap("Enter");
  assert(game.shows("The room has closed") && !game.shows("Rematch"));

  const { game: cut } = startMatch();
  cut.line.cut(60_000);
  cut.wait(50_000);
  assert(cut.shows("Cut short"));
  click(cut, "Find another rival");
  assert(cut.shows("Looking for a rival of"));
});

Deno.test("a second press takes a rematch back and keeps the rival, and a rival's leaving is told", () => {
  const { game } = startMatch();
  lose(game);
  click(game, "Play again");
  game.tap("Enter");
  game.wait(200);
  assert(game.shows(RIVAL) && game.shows("A rematch is rated too"));

  const { game: left, rival } = startMatch();
  rival.client.leave();
  left.wait(4000);
  assert(left.shows("your rival has gone") && left.shows("Your rating is now"));
});

Deno.test("one who has no name is asked for it before anything is sent under it", () => {
  const { server, game, kinds } = visit("classic", { name: undefined });
  click(game, "Quick match", "Find a rival");
  assert(game.shows("Anyone can see it") && kinds().length === 0);
  enter(game, "Ann");
  assert.deepEqual(server.asked, [{ kind: "queue", rules: "classic", name: "Ann" }]);
  click(game, "Stop looking");
  game.wait(3000);
  assert.deepEqual(kinds(), ["queue", "leaveQueue"]);
});

Deno.test("a quick match offers a bot, searches on under that game and its rematch, and then plays the rival", () => {
  const { server, game, kinds } = visit("versus"), rival = server.seatRival();
  click(game, "Quick match", "Find a rival");
  game.wait(14_000);
  assert(game.shows("0:14") && game.shows("your rating 1,000") && !game.shows("Play Bot"));
  game.wait(1000);
  click(game, "Play Bot 2");
  game.wait(3200);
  lose(game);
  click(game, "Next round");
  assert(game.shows("Looking for a rival 0:") && game.shows("Bot 2") && !kinds().includes("leaveQueue"));

  server.state.hasRival = true;
  game.wait(4500);
  server.state.hasRival = false;
  assert(game.shows(RIVAL) && !game.shows("Bot 2") && !game.shows("Looking for"));
  lose(game);
  game.wait(200);
  assert(game.shows(`${RIVAL} won the match`) && game.shows("Your rating is now 960, down 40"));
  click(game, "Play again");
  assert(game.shows("Waiting for your rival"));
  rival.client.leave();
  game.wait(1500);
  assert(game.shows("Looking for a rival of"));
});

Deno.test("the search goes on when a rival never comes, or the server is away for a while", () => {
  const { server, game, kinds } = visit("versus");
  server.state.hasRival = true;
  click(game, "Quick match", "Find a rival");
  Object.assign(server.state, { hasRival: false, isAway: true });
  game.wait(9000);
  assert.deepEqual(kinds(), ["queue"]);
  game.wait(3000);
  assert(game.shows("The server said no") && server.room.summary().players.length === 0);
  server.state.isAway = false;
  game.wait(1500);
  assert(game.shows("Looking for a rival of"));
  assert.deepEqual([0, 800, 1000, 1300, 9000].map(strengthFor), [1, 1, 2, 3, 5]);
});

Deno.test("public rooms are listed while the page is open, and one is joined or opened", () => {
  const { server, game } = visit("versus");
  click(game, "Public rooms");
  assert(game.shows("Fruit, 1 of 4"));
  click(game, `Join ${RIVAL}`);
  game.wait(10_000);
  assert(game.shows("ROOM CODE") && server.asked.length === 1);
  game.tap("Escape");
  click(game, "Open a public room");
  assert(game.shows("ROOM CODE") && server.asked.some((asked) => asked.kind === "createRoom" && asked.room.public));
});

Deno.test("a code is shown and entered, and data is deleted only on a second word", () => {
  const { game, kinds } = visit();
  click(game, "You on this server", "Show a code");
  assert(game.shows("2346-7923") && game.shows("for 10 minutes"));
  game.tap("Escape");
  click(game, "Use a code");
  enter(game, "CCCCCCCC");
  assert(game.shows("The server said no"));
  game.tap("Escape");
  click(game, "Use a code");
  enter(game, DEVICE_CODE);
  game.wait(2000);
  assert.equal(game.seen.settings.player.name, RIVAL);
  click(game, "Delete my data");
  game.tap("Enter");
  game.wait(100);
  assert(!kinds().includes("deleteMe"));
  click(game, "Delete my data", "Yes, delete them");
  assert(game.shows("You have not played here yet"));
});

Deno.test("a replay's link opens from the command line or from Join, and says why if it cannot", () => {
  const server = pretendServer(), link = `${server.link.address}/g/100`;
  assert(server.open({ replay: readReplayLink(link) }).shows("Copy link"));
  const game = server.open();
  click(game, "Online", "Join a game");
  server.state.isAway = true;
  enter(game, `Look at this: ${link}!`);
  server.state.isAway = false;
  click(game, "Try again");
  assert(game.shows("Copy link"));
});

Deno.test("a finger plays a ranked run, and copies a link from a replay", () => {
  const game = pretendServer().open({ viewport: UPRIGHT }), { tap } = fingersOn(game);
  tap("Online", "Quick match and leaderboards", "127.0.0.1:7447", "Leaderboards", "Classic");
  game.wait(200);
  tap("Ива 1", "More", "Copy link", "Back", "Play a ranked run");
  assert.match(game.seen.clipboard, /\/g\/100$/);
  game.wait(3300);
  lose(game);
  tap("Leaderboard");
  assert(game.shows("Play a ranked run"));
});

Deno.test("an answer is refused unless it is whole, and names in it are made one short line", () => {
  const request = { kind: "scores", board: { mode: "classic" }, bots: false, page: 1 } as const;
  const row = { rank: 1, name: "A", score: 5, ms: 9, game: "a-1" };
  const read = (json: unknown) => readAnswer(request, JSON.stringify(json));
  const name = "\x1b[2J\n".padEnd(999, "a");
  assert.deepEqual(read([{ ...row, name, later: true }]), [{ ...row, name: "[2J ".padEnd(23, "a") }]);
  for (const fault of [{ game: "../me" }, { rank: 0 }, { score: 1e300 }, { ms: -1 }, { name: 5 }]) {
    assert.equal(read([{ ...row, ...fault }]), undefined);
  }
  assert.deepEqual([read(Array(51).fill(row)), read({}), readAnswer(request, "[")], [undefined, undefined, undefined]);
  assert.equal(readAnswer({ kind: "game", id: "a" }, '{"mode":"none"}'), undefined);
  const room = { code: "CFHJKL23", mode: "fruit", options: {}, seats: 2, state: "waiting", players: [] };
  assert.equal(readAnswer({ kind: "rooms" }, JSON.stringify([room, { ...room, mode: "later" }]))!.length, 1);
});
