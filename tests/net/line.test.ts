import assert from "node:assert/strict";
import type { Dial } from "../../src/net/client/api.ts";
import { createLine } from "../../src/net/client/line.ts";
import { createRoomClock } from "../../src/net/client/room_clock.ts";
import { readLink } from "../../src/net/link.ts";
import { encode, PROTOCOL } from "../../src/net/messages.ts";
import { FRAME_MS, PING_MS } from "../../src/net/timing.ts";
import type { GameEvent } from "../../src/sim/events.ts";
import { DEFAULT_HANDLING } from "../../src/sim/handling.ts";
import { assertAllAgree } from "../support/agreement.ts";
import { botOf, type Joining, pretendRoom } from "../support/pretend_room.ts";
import { bareConnection, endingOf, HELLO, joinInTurn, playing, refusalsOf, tapping } from "./support.ts";

Deno.test("one's own key acts in its own tick, however long the line", () => {
  const seen: number[][] = [];
  const watch: Joining["watch"] = ({ round }, events) => {
    for (const { kind, ms, seat } of events) if (kind === "lock" && seat === 1) seen.push([ms, round!.match.ms]);
  };
  playing({}, [{}, { pingMs: 600, sourceFor: tapping([700, "hard"], [701, "hard"]), watch }]).network.run(2000);
  assert.deepEqual(seen, [[700, 700], [701, 701]]);
});

Deno.test("a rival's board moves at an even pace, a little late, over a line that jitters", () => {
  const { network, visitors } = playing({}, [{ pingMs: 200, jitterMs: 40, sourceFor: botOf(3) }, { pingMs: 80 }]);
  const { client } = visitors[1];
  network.run(3000);
  const clocks = Array.from({ length: 500 }, () => {
    network.run(16);
    client.advance(network.nowMs);
    return client.round!.clocks;
  });
  const strides = clocks.slice(1).map(([rival], i) => rival - clocks[i][0]);
  assert.ok(strides.every((ms) => ms >= 8 && ms <= 24), `${strides}`);
  assert.ok(clocks.every(([rival, own]) => own - rival > 140 && own - rival < 400));
});

Deno.test("everyone sees each of a board's events once, under its seat", () => {
  const seen: GameEvent[][] = [[], []];
  const joinings = seen.map((events, seat): Joining => ({
    sourceFor: botOf(4 - 2 * seat),
    watch: (_, more) => void events.push(...more),
  }));
  const { finish, visitors } = playing({}, joinings), { match } = finish();
  for (const [viewer, events] of seen.entries()) {
    const count = (kind: string, seat: number) =>
      events.filter((event) => event.kind === kind && event.seat === seat && event.ms <= match.ms).length;
    assert.deepEqual([count("lock", 0), count("lock", 1)], match.players.map(({ pieces }) => pieces));
    assert.ok(count("attack", 0) > 0 && count("garbage", 1) > 0);
    assert.equal(events.at(-1)!.kind, "end");
    assert.ok(visitors[viewer].client.round!.tallies.every(({ presses }) => presses > 10));
  }
});

for (const how of [undefined, "quietly"] as const) {
  Deno.test(`a line cut ${how ?? "at both ends"} for 30 s comes back into the round, and every key counts`, () => {
    const slow = { pingMs: 200, sourceFor: tapping([10_000, "left"], [25_000, "hard"], [40_000, "resign"]) };
    const { network, visitors, room, finish } = playing({}, [slow, { sourceFor: botOf(2) }]);
    network.run(1000);
    visitors[0].line.cut(30_000, how);
    network.run(10_000);
    assert.deepEqual([endingOf(visitors[0]), room.summary().players[0].connected], ["down", false]);
    const { recording } = finish();
    assert.deepEqual([endingOf(visitors[0]), refusalsOf(visitors[0])], ["up", []]);
    const presses = recording.inputs.filter(({ seat, down }) => seat === 0 && down).map(({ ms }) => ms);
    assert.deepEqual(presses, [10_000, 25_000, 40_000]);
    assert.ok(recording.online!.arrivals.some(({ seat, ms }) => seat === 0 && ms > 31_000));
  });
}

Deno.test("after a second long drop the board is handed back, less the keys that could not count", () => {
  const keys = tapping([20_000, "left"], [55_000, "right"], [70_000, "resign"]);
  const { network, visitors: [dropper], finish } = playing({}, [{ sourceFor: keys }, {}]);
  for (let i = 0; i < 2; i++) {
    dropper.line.cut(29_000);
    network.run(32_000);
  }
  const pressed = finish().recording.inputs.filter(({ down }) => down).map(({ action }) => action);
  assert.deepEqual([pressed, refusalsOf(dropper)], [["left", "resign"], ["clockBehind"]]);
});

Deno.test("past the grace the seat is lost, and its board runs on with no keys", () => {
  const { visitors, finish } = playing({ level: 5 }, [{ sourceFor: botOf(3) }, { sourceFor: botOf(1) }]);
  visitors[0].line.cut(50_000, "quietly");
  const { places, recording, match } = finish();
  assert.deepEqual([endingOf(visitors[0]), places], ["lineLost", [2, 1]]);
  assert.ok(match.players[0].pieces > 3 && recording.inputs.every(({ seat }) => seat === 1));
});

Deno.test("a drop across a round's end loses neither the result nor the next round", () => {
  const pretend = playing({ rounds: 2 }, [{ sourceFor: tapping([500, "resign"]) }, {}]), watcher = pretend.join();
  pretend.network.run(200);
  watcher.line.cut(20_000);
  pretend.network.run(25_000);
  assert.deepEqual(watcher.rounds.map(({ number }) => number), [1, 2]);
  assertAllAgree(pretend, [watcher]);
});

Deno.test("a latecomer watches from the present, with no replay of what was missed", () => {
  const pretend = playing({ rules: "modern" }, [{ sourceFor: botOf(3) }, { sourceFor: botOf(2) }]);
  pretend.network.run(15_000);
  const events: GameEvent[] = [], late = pretend.join({ watch: (_, more) => void events.push(...more) });
  pretend.network.run(1000);
  // One frame is being filled, one is on its way, and two are in hand.
  assert.ok(Math.min(...late.client.round!.clocks) >= 16_000 - 4 * FRAME_MS, `${late.client.round!.clocks}`);
  assert.ok(events.every(({ ms }) => ms > 14_000));
  pretend.visitors.push(late);
  pretend.finish();
});

Deno.test("a hello whose welcome is lost leaves no ghost in a seat", () => {
  const pretend = pretendRoom(), visitor = pretend.join({ pingMs: 100 });
  pretend.network.run(170);
  visitor.line.cut(100, "quietly");
  pretend.network.runUntil(() => visitor.client.lobby);
  assert.deepEqual([visitor.client.me, visitor.client.lobby!.members.length], [2, 1]);
});

Deno.test("a server that is not there is given up on within seconds", () => {
  const pretend = pretendRoom(), visitor = pretend.join();
  visitor.line.cut(60_000);
  pretend.network.run(2500);
  assert.equal(endingOf(visitor), "unreachable");
});

Deno.test("a mismatch of versions says which side to update", () => {
  for (const [client, id] of [[0, "updateClient"], [2, "updateServer"]] as const) {
    const pretend = pretendRoom(), visitor = pretend.join();
    visitor.line.tamper = () => JSON.stringify({ kind: "anything", protocol: client });
    pretend.network.run(100);
    assert.deepEqual(visitor.client.line, { kind: "closed", refusal: { id, args: { client, server: 1 } } });
  }
});

Deno.test("a seat is resumed only with its secret, and not by an attempt older than the last", () => {
  const pretend = pretendRoom(), [ada] = joinInTurn(pretend, [{}]), first = bareConnection(pretend);
  first.say(HELLO);
  const resume = (secret: string, dial: number) => {
    const connection = bareConnection(pretend);
    connection.say({ kind: "resume", protocol: 1, secret, got: 0, dial });
    return connection.heard[0].refusal?.id ?? connection.heard[0].member;
  };
  const { secret, member } = first.heard[0];
  assert.deepEqual([resume("", 2), resume("secret", 2)], ["seatLost", "seatLost"]);
  assert.deepEqual([resume(secret, 3), resume(secret, 2), first.closes], [member, "replaced", ["replaced"]]);
  assert.equal(endingOf(ada), "up");
});

Deno.test("a secret is sent to nobody but its owner", () => {
  const pretend = pretendRoom(), heard: string[] = [], one = pretend.join();
  one.line.tamperBack = (text) => (heard.push(text), text);
  joinInTurn(pretend, [{}, {}]);
  pretend.network.run(3000);
  assert.deepEqual(heard.join().match(/secret \d/g), ["secret 1"]);
});

Deno.test("the room hangs up on a connection that says nothing, or nonsense, or confirms nothing", () => {
  const pretend = pretendRoom(), silent = bareConnection(pretend), deaf = bareConnection(pretend);
  const ping = { kind: "ping", got: 0, sent: 0, ping: null };
  for (
    const nonsense of ["", "{", "null", "[]", ping, { ...HELLO, name: "a\nb" }, { ...HELLO, handling: { das: -1 } }]
  ) {
    const connection = bareConnection(pretend);
    connection.say(nonsense);
    assert.deepEqual(connection.closes, ["badMessage"]);
  }
  deaf.say(HELLO);
  for (let second = 0; second < 80; second++) {
    deaf.say(ping);
    pretend.network.run(1000);
  }
  assert.deepEqual([silent.closes, deaf.closes], [["silent"], ["readsTooSlowly"]]);
});

Deno.test("a client hangs up on a room that talks nonsense", () => {
  const changes: [string | RegExp, string][] = [
    [/^.*"frame".*$/, "<html>"],
    ['"seat":0,"until"', '"seat":5,"until"'],
    ['"seat":0,"until"', '"seat":1,"until"'],
    [/"until":\d+/, '"until":0'],
    ['"keys":[]', '"keys":[[1,"fly"]]'],
    ['"garbage":[]', '"garbage":[[1,7,1]]'],
    ['"mode":"versus"', '"mode":"chess"'],
    ['"n":2', '"n":3'],
  ];
  for (const [from, to] of changes) {
    const pretend = pretendRoom(), visitors = [pretend.join(), pretend.join({ pingMs: 40 })];
    visitors[1].line.tamperBack = (text) => text.replace(from, to);
    for (const { client } of visitors) client.ready(true);
    pretend.network.run(4000);
    assert.equal(endingOf(visitors[1]), "badMessage", to);
  }
});

Deno.test("the estimate of the room's clock ignores a slow trip, and follows a clock that has slipped", () => {
  const clock = createRoomClock();
  clock.sample(0, 5010, 20);
  clock.sample(1000, 6010, 3000);
  assert.equal(clock.offsetMs, 5000);
  clock.sample(4000, 19_020, 4040);
  assert.equal(clock.offsetMs, 15_000);
});

Deno.test("a client that was itself held up reads what came meanwhile, and hangs up only if nothing did", () => {
  for (const [didAnswer, wanted] of [[true, "up"], [false, "down"]] as const) {
    const listeners: Parameters<Dial>[1][] = [];
    const dial: Dial = (_, listener) => (listeners.push(listener), { send() {}, close() {} });
    const link = readLink("http://127.0.0.1:7447/r/CCCCCCCC")!, sourceFor = () => assert.fail("no round starts");
    const line = createLine({ link, name: "Ada", handling: DEFAULT_HANDLING, plays: true, sourceFor, dial });
    line.advance(0);
    listeners[0].opened();
    listeners[0].received(encode({ kind: "welcome", protocol: PROTOCOL, member: 1, secret: "s", got: 0, now: 0 }));
    line.advance(10);

    line.advance(5000);
    assert.equal(line.state.kind, "up");
    if (didAnswer) listeners[0].received(encode({ kind: "pong", got: 0, sent: 10, now: 20, pings: [] }));
    while (line.wakeMs() <= 5000 + PING_MS) line.advance(line.wakeMs());
    assert.deepEqual([line.state.kind, listeners.length], [wanted, didAnswer ? 1 : 2]);
  }
});
