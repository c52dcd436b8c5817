import assert from "node:assert/strict";
import { createRandom, pick, roll } from "../../src/sim/random.ts";
import type { Match } from "../../src/sim/state.ts";
import { botOf, type Joining, type Visitor } from "../support/pretend_room.ts";
import { endingOf, playing, refusalsOf, tapping } from "./support.ts";

const BOT = { sourceFor: botOf(3) };

// deno-lint-ignore no-explicit-any
function rewriteKeys({ line }: Visitor, rewrite: (body: any) => object): void {
  line.tamper = (text) => {
    const message = JSON.parse(text);
    return message.body?.kind === "keys" ? JSON.stringify({ ...message, body: rewrite(message.body) }) : text;
  };
}

/** A cheat, and two who play on: one well, and one with no keys. */
function cheating(cheat: Joining = {}) {
  const pretend = playing({ level: 3 }, [cheat, { sourceFor: botOf(4) }, {}]), [liar, ...honest] = pretend.visitors;
  function finish() {
    // What a cheat believes is its own affair.
    pretend.visitors.shift();
    const round = pretend.finish();
    assert.deepEqual([honest.map(endingOf), honest.flatMap(refusalsOf)], [["up", "up"], []]);
    assert.equal(round.places[1], 1);
    const fouls = pretend.log.flatMap((event) => event.kind === "overruled" ? [event.reason] : []);
    return { ...round, fouls: [...new Set(fouls)] };
  }
  return { ...pretend, liar, finish };
}

const FORGERIES = {
  "a result": () => ({ kind: "result", ms: 1, hash: "0", places: [1, 2, 3], wins: [9], game: null, matchOver: true }),
  "an attack": (body: object) => ({ ...body, garbage: [[1, 0, 20]] }),
  "another seat's keys": (body: object) => ({ ...body, seat: 1, keys: [[1, "resign"]] }),
  "another seat's frame": () => ({ kind: "frame", seat: 1, until: 1, keys: [[1, "resign"]], garbage: [] }),
};

for (const [what, forge] of Object.entries(FORGERIES)) {
  Deno.test(`a client that forges ${what} is sent away, and the others play on`, () => {
    const { liar, finish } = cheating();
    rewriteKeys(liar, forge);
    assert.deepEqual([finish().places, endingOf(liar)], [[3, 1, 2], "badMessage"]);
  });
}

const BAD_KEYS = {
  "an action that the rules lack": (until: number) => ({ keys: [[until, "hold"]] }),
  "keys in the past": () => ({ keys: [[0, "hard"]] }),
  "keys past the frame": (until: number) => ({ keys: [[until + 1, "hard"]] }),
  "a flood of keys": (until: number) => ({ keys: Array(600).fill([until, "cw"]) }),
  "garbage that nobody sent": (until: number) => ({ takes: Array(50).fill(until) }),
};

for (const [what, change] of Object.entries(BAD_KEYS)) {
  Deno.test(`a client that sends ${what} is overruled`, () => {
    const { liar, finish } = cheating();
    rewriteKeys(liar, (body) => ({ ...body, ...change(body.until) }));
    const { fouls, recording } = finish();
    assert.deepEqual([fouls, recording.inputs.filter(({ seat }) => seat === 0)], [["badKeys"], []]);
  });
}

Deno.test("whatever numbers a client makes up, the others agree on the round", () => {
  const fouls = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    const random = createRandom(seed, 0);
    const { visitors, log, network, finish } = playing({ rules: "modern" }, [BOT, BOT], "versus", seed);
    const liar = visitors.shift()!;
    const madeUp = (text: string) => `${Math.max(0, +text + pick(random, [-1000, -130, -1, 1, 130, 1000]))}`;
    rewriteKeys(liar, (body) => {
      return JSON.parse(JSON.stringify(body).replace(/\d+/g, (text) => roll(random) < 0.03 ? madeUp(text) : text));
    });
    network.run(12_000);
    liar.client.leave();
    finish();
    for (const event of log) if (event.kind === "overruled") fouls.add(event.reason);
  }
  assert.ok(fouls.has("badKeys") && fouls.has("clockAhead"));
});

Deno.test("a watcher's keys move no board", () => {
  const { join, network, visitors, stored } = playing({}, [{}, {}]), watcher = join({ plays: false });
  network.run(100);
  const keys = { kind: "keys", round: 1, until: 300, keys: [[300, "resign"]], takes: [] };
  watcher.line.tamper = (text) => text.replace('{"kind":"say","phrase":"oops"}', JSON.stringify(keys));
  watcher.client.say("oops");
  network.run(2000);
  assert.deepEqual([stored, visitors.flatMap(refusalsOf), watcher.client.lobby!.phrases], [[], [], []]);
});

for (const [rate, foul] of [[0.5, "clockBehind"], [2, "clockAhead"]] as const) {
  Deno.test(`a client that runs at ${rate} times the speed is held to the room's clock`, () => {
    const { liar, network, visitors, finish } = cheating({ sourceFor: botOf(2), rate }), fromMs = network.nowMs;
    // Left to itself, it would set its clock by the room's.
    liar.line.tamperBack = (text) => text.replace(/(?<="now":)\d+/, (ms) => `${fromMs + (+ms - fromMs) * rate}`);
    const { round } = visitors[2].client;
    for (let second = 0; second < 12; second++) {
      network.run(1000);
      assert.ok(Math.abs(round!.clocks[0] - round!.match.ms) < 3500);
    }
    assert.equal(finish().fouls[0], foul);
  });
}

Deno.test("an overruled client ends with the referee's board, and not its own", () => {
  const { visitors, finish } = playing({ rules: "modern" }, [{ ...BOT, rate: 1.6 }, { sourceFor: botOf(4) }]);
  assert.ok(finish().match.players[0].pieces > 5);
  assert.deepEqual(refusalsOf(visitors[0]), ["clockAhead"]);
});

Deno.test("a client that ignores garbage gets it all the same", () => {
  const { liar, finish } = cheating();
  rewriteKeys(liar, (body) => ({ ...body, takes: [] }));
  const { fouls, recording, match } = finish();
  assert.equal(fouls[0], "garbageIgnored");
  assert.ok(recording.online!.arrivals.filter(({ seat }) => seat === 0).length > 2);
  assert.ok(match.players[0].well.cells.includes("#".charCodeAt(0)));
});

Deno.test("places go by game time, and not by whose news comes first", () => {
  const at = (ms: number, pingMs: number) => ({ pingMs, sourceFor: tapping([ms, "resign"]) });
  assert.deepEqual(playing({}, [at(1000, 900), at(1001, 2)]).finish().places, [2, 1]);
  assert.deepEqual(playing({}, [at(1001, 900), at(1000, 2)]).finish().places, [1, 2]);
  assert.deepEqual(playing({}, [at(1000, 900), at(1000, 2), at(999, 300), {}]).finish().places, [2, 2, 4, 1]);
});

Deno.test("attacks go to the standing rivals in turn", () => {
  const { recording } = playing({}, [{ sourceFor: botOf(4) }, {}, { sourceFor: tapping([1, "resign"]) }, {}]).finish();
  assert.deepEqual(recording.online!.arrivals.slice(0, 4).map(({ seat }) => seat), [1, 3, 1, 3]);
});

/** Two who press the very same keys, and so attack in the very same ticks. */
function mirrored(rules: string) {
  const twin: Joining["sourceFor"] = (game, seat) => {
    const pilot = botOf(3)(game, 0), own = (match: Match) => ({ ...match, players: [match.players[seat]] });
    return {
      wakeMs: (match) => pilot.wakeMs(own(match)),
      inputs: (match) => pilot.inputs(own(match)).map((input) => ({ ...input, seat })),
    };
  };
  const { network, visitors, log, finish } = playing(
    { rules },
    [20, 300].map((pingMs) => ({ pingMs, sourceFor: twin })),
  );
  network.run(20_000);
  visitors[0].client.leave();
  return { ...finish(), garbage: log.find((event) => event.kind === "roundEnded")!.garbage };
}

Deno.test("under modern rules attacks that cross on the wire cancel, and under the others both arrive", () => {
  const modern = mirrored("modern"), classic = mirrored("classic");
  assert.ok(modern.garbage.sent > 0 && classic.garbage.arrived > 0);
  assert.deepEqual([modern.recording.online!.arrivals, modern.garbage.crossed], [[], modern.garbage.sent]);
  assert.equal(classic.garbage.crossed, 0);
});
