import assert from "node:assert/strict";
import { instantBot } from "../../src/bots/engines/engine.ts";
import { readChoice } from "../../src/net/choice.ts";
import { roomPilot } from "../../src/net/room/pilot.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { assertAllAgree } from "../support/agreement.ts";
import { pretendRoom, type Visitor } from "../support/pretend_room.ts";
import { endingOf, joinInTurn, playing, refusalsOf, tapping } from "./support.ts";

const GIVES_UP = { sourceFor: tapping([500, "resign"]) };

function column<Field extends "name" | "seat" | "host" | "ready" | "ping" | "wins">({ client }: Visitor, field: Field) {
  return client.lobby!.members.map((member) => member[field]);
}

Deno.test("a choice of game gets its defaults, or is refused with the cause", () => {
  assert.deepEqual(readChoice({ mode: "SPRINT" }), { mode: "sprint", options: { level: 1, goal: 40 }, seats: 2 });
  assert.throws(() => readChoice({ seats: 9 }), /seats: must be a whole number from 2 to 8, not 9/);
  assert.throws(() => readChoice({ options: { rules: "chess" } }), /options: rules: must be one of classic/);
});

Deno.test("the match starts when every seat is taken and ready, each with its own handling", () => {
  const pretend = pretendRoom({ seats: 2 }), { network, room } = pretend;
  const quick = { name: "Kit", pingMs: 200, handling: { ...DEFAULT_HANDLING, das: 90 } };
  const [ada, kit, late] = joinInTurn(pretend, [{ name: "Ada" }, quick, { name: "Late" }]);
  ada.client.ready(true);
  late.client.ready(true);
  network.run(5000);
  assert.deepEqual([column(kit, "seat"), column(kit, "ready")], [[0, 1, null], [true, false, true]]);
  assert.deepEqual([column(kit, "host"), column(kit, "ping")], [[true, false, false], [20, 200, 20]]);
  assert.equal(room.summary().state, "waiting");
  kit.client.ready(true);
  network.run(1000);
  const { state, players } = room.summary(), { game, names, seat } = late.client.round!;
  assert.deepEqual([state, players], ["playing", [{ name: "Ada", connected: true }, { name: "Kit", connected: true }]]);
  assert.deepEqual([names, seat, kit.client.round!.seat], [["Ada", "Kit"], null, 1]);
  assert.deepEqual(game.players.map(({ handling }) => handling!.das), [167, 90]);
});

Deno.test("a name stays text, on one line and cut to length", () => {
  const [one] = joinInTurn(pretendRoom(), [{ name: ' <b>"\n${x}' + "é".repeat(40) }]);
  assert.deepEqual(column(one, "name"), ['<b>" ${x}' + "é".repeat(15)]);
});

Deno.test("only the host chooses, adds bots and removes, and a new game needs everyone's word again", () => {
  const pretend = pretendRoom({ seats: 3 }), { network } = pretend, [host, other] = joinInTurn(pretend, [{}, {}]);
  other.client.choose({ mode: "dig", options: {}, seats: 2 });
  other.client.addBot(1);
  other.client.remove(host.client.me!);
  other.client.ready(true);
  network.run(100);
  assert.deepEqual(other.refusals.map(({ id }) => id), ["hostOnly", "hostOnly", "hostOnly"]);
  host.client.addBot(2);
  host.client.addBot(2);
  host.client.choose({ mode: "dig", options: {}, seats: 2 });
  host.client.choose({ mode: "dig", options: { goal: -1 }, seats: 3 });
  host.client.remove(99);
  host.client.choose({ mode: "dig", options: { goal: 5 }, seats: 4 });
  network.run(100);
  assert.deepEqual(refusalsOf(host), ["noFreeSeat", "seatsTaken", "badGame", "noSuchMember"]);
  assert.deepEqual([other.client.lobby!.options.goal, column(other, "ready")], [5, [false, false, true]]);
  host.client.remove(other.client.me!);
  network.run(100);
  assert.deepEqual([endingOf(other), column(host, "name")], ["removed", ["Player 1", "Bot 2"]]);
});

Deno.test("the host's part passes to the next person, and their seat to whoever waits", () => {
  const pretend = pretendRoom();
  const [watcher, bot, host, next] = joinInTurn(pretend, [{ plays: false }, { bot: true }, {}, {}]);
  assert.equal(next.client.lobby!.members.find((member) => member.host)!.id, host.client.me);
  host.client.leave();
  pretend.network.run(100);
  const { members } = watcher.client.lobby!;
  assert.deepEqual(members.map(({ id, seat, host }) => [id, seat, host]), [
    [bot.client.me, 0, false],
    [next.client.me, 1, true],
    [watcher.client.me, null, false],
  ]);
});

Deno.test("phrases reach everyone, at most one a second from each", () => {
  const pretend = pretendRoom(), [one, other] = joinInTurn(pretend, [{}, {}]);
  one.client.say("hello");
  one.client.say("nice");
  pretend.network.run(1100);
  one.client.say("goodLuck");
  pretend.network.run(100);
  assert.deepEqual(other.client.lobby!.phrases.map(({ phrase }) => phrase), ["hello", "goodLuck"]);
  assert.deepEqual(refusalsOf(one), ["tooManyPhrases"]);
});

Deno.test("a match goes on by itself to its number of wins, and can then be played again", () => {
  const pretend = playing({ rounds: 2 }, [GIVES_UP, {}]), { network, visitors, room } = pretend;
  visitors[0].client.choose({ mode: "dig", options: {}, seats: 2 });
  network.run(30_000);
  assert.deepEqual(refusalsOf(visitors[0]), ["matchInPlay"]);
  const results = visitors[1].rounds.map(({ result }) => [result!.places, result!.wins, result!.matchOver]);
  assert.deepEqual(results, [[[2, 1], [0, 1], false], [[2, 1], [0, 2], true]]);
  assert.deepEqual([room.summary().state, column(visitors[0], "ready")], ["waiting", [false, false]]);
  for (const { client } of visitors) client.ready(true);
  network.run(5000);
  assert.deepEqual([room.summary().games, column(visitors[0], "wins")], [["0", "1", "2"], [0, 1]]);
  assertAllAgree(pretend, visitors);
});

Deno.test("players who only ever draw do not keep a match going", () => {
  const { network, room } = playing({ rounds: 9 }, [GIVES_UP, GIVES_UP]);
  network.run(60_000);
  assert.deepEqual([room.summary().state, room.summary().games.length], ["waiting", 3]);
});

Deno.test("whoever walks out of a round loses it, and the match ends if nobody is left to play", () => {
  const { network, visitors, finish } = playing({ rounds: 3 }, [{}, {}]);
  network.run(2000);
  visitors[0].client.leave();
  const { places, match } = finish();
  assert.deepEqual([places, match.players[0].outcome], [[2, 1], "resigned"]);
  assert.equal(visitors[1].rounds[0].result!.matchOver, true);
});

Deno.test("a race lasts until everyone's game has ended", () => {
  const drops = tapping([100, "hard"], [200, "hard"], [900, "resign"]);
  const { places, match } = playing({}, [{ sourceFor: tapping([5000, "resign"]) }, { sourceFor: drops }], "ultra")
    .finish();
  assert.deepEqual([places, match.ms], [[2, 1], 5000]);
});

Deno.test("the room's bots play when the host says, until the host ends the round, and are then let go", () => {
  let thinking = 0;
  const newBot = () => (thinking++, Object.assign(instantBot(), { quit: () => thinking-- }));
  const pretend = pretendRoom({}, 1, { newPilot: (game, seat) => roomPilot(game, seat, newBot()) }),
    { network, stored } = pretend,
    [host] = joinInTurn(pretend, [{}]);
  host.client.play(false);
  host.client.addBot(2);
  host.client.addBot(2);
  network.run(5000);
  assert.equal(host.client.round, undefined);
  host.client.ready(true);
  network.run(10_000);
  assert.equal(thinking, 2);
  host.client.endRound();
  network.run(10_000);
  assert.deepEqual([stored.length, stored[0].match.winner, thinking], [1, "draw", 0]);
  assert.ok(stored[0].match.players.every(({ pieces }) => pieces > 2));
  assertAllAgree(pretend, [host]);
});

Deno.test("the host cannot end a round that people are playing", () => {
  const { network, visitors: [host], stored } = playing({}, [{}, {}]);
  host.client.endRound();
  network.run(1000);
  assert.deepEqual([refusalsOf(host), stored], [["peopleStillPlaying"], []]);
});

Deno.test("a server can cap its bots", () => {
  const pretend = pretendRoom({ seats: 8 }, 0, { mayAddBot: (): boolean => pretend.room.bots < 2 });
  const [host] = joinInTurn(pretend, [{}]);
  for (let i = 0; i < 3; i++) host.client.addBot(1);
  pretend.network.run(100);
  assert.deepEqual([pretend.room.bots, refusalsOf(host)], [2, ["tooManyBots"]]);
});

Deno.test("a full room says so", () => {
  const pretend = pretendRoom({}, 0, { mostMembers: 2 });
  joinInTurn(pretend, [{}, {}]);
  const third = pretend.join();
  pretend.network.run(100);
  assert.deepEqual(third.client.line, { kind: "closed", refusal: { id: "roomFull", args: { most: 2 } } });
});

Deno.test("a room is over once it has been empty for five minutes", () => {
  const pretend = pretendRoom(), { network, room } = pretend;
  network.run(299_000);
  const [visitor] = joinInTurn(pretend, [{}]);
  visitor.client.addBot(1);
  network.run(10_000);
  visitor.client.leave();
  network.run(299_000);
  assert.equal(room.over, false);
  network.run(2000);
  assert.deepEqual([room.over, room.wakeMs()], [true, Infinity]);
});

Deno.test("a room that is told to drain finishes its round, and starts no more", () => {
  const { network, room, visitors, join, finish } = playing({ rounds: 2 }, [GIVES_UP, {}]);
  room.drain(network.nowMs);
  const late = join();
  network.run(100);
  assert.deepEqual([endingOf(late), visitors[0].client.lobby!.closing, room.over], ["serverClosing", true, false]);
  finish();
  assert.equal(visitors[0].rounds[0].result!.matchOver, true);
  assert.deepEqual([visitors.map(endingOf), room.over], [["serverClosing", "serverClosing"], true]);
});
