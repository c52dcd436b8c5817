import assert from "node:assert/strict";
import { createAdviser } from "../../src/bots/driving/adviser.ts";
import { askHint } from "../../src/bots/driving/hint.ts";
import { instantBot } from "../../src/bots/engines/engine.ts";
import { beyondProtocol } from "../../src/bots/tbp/rules.ts";
import { runGame } from "../../src/match/run.ts";
import { selfPlay } from "../../src/match/self_play.ts";
import { MODES } from "../../src/modes/list.ts";
import { openBackend, quarterTurnPlanner } from "../../src/platform/tbp/backend.ts";
import { engineBot } from "../../src/platform/tbp/engine_bot.ts";
import { playWithEngine } from "../../src/platform/tbp/engine_play.ts";
import { type Launcher, TIMING } from "../../src/platform/tbp/frontend.ts";
import { linesOf } from "../../src/platform/tbp/lines.ts";
import { readGame } from "../../src/record/read.ts";
import { hashMatch } from "../../src/sim/hash.ts";
import { translatable } from "../support/causes.ts";

// deno-lint-ignore no-explicit-any
type Json = any;

const QUICK = { ...TIMING, thinkMs: 0 };
const VERSUS = { mode: "versus", seed: 1, options: { rules: "modern" } };

/** Windfall's own bot as an engine in this thread. `alter` gives what it prints in place of each message. */
function pretendEngine(alter: (message: Json) => unknown[] = (message) => [message]) {
  const seen = { told: [] as Json[], ends: 0 };
  const launch: Launcher = ({ hear }) => {
    const print = (line: unknown) => queueMicrotask(() => hear(typeof line === "string" ? line : JSON.stringify(line)));
    const take = openBackend((message) => alter(message).forEach(print));
    return {
      send: (line) => (seen.told.push(JSON.parse(line)), take(line)),
      end: () => Promise.resolve(void seen.ends++),
    };
  };
  return { launch, seen, types: () => seen.told.map(({ type }) => type).join(" ") };
}

const instead = (type: string, ...lines: unknown[]) => (message: Json) => message.type === type ? lines : [message];
const plain = instead("info", { type: "info", features: [] });
const suggestion = (...moves: object[]) => ({ type: "suggestion", moves });
const at = (type: string, x: number, y: number, spin = "none") => ({
  location: { type, orientation: "north", x, y },
  spin,
});

async function play(file: Json, pieces: number, alter?: (message: Json) => unknown[], timing = QUICK) {
  const game = readGame(file), engine = pretendEngine(alter), causes: string[] = [];
  const strengths = file.players?.length > 2 ? [5, 1, 1] : game.rules.versus ? [5, 5] : [5];
  const settings = { strengths, pieces, onForfeit: (_: number, cause: string) => causes.push(cause) };
  const { timeline: { match }, misdrops } = await playWithEngine(game, settings, engine.launch, timing);
  assert.equal(engine.seen.ends, 1);
  return { ...engine, game, match, misdrops, causes, player: match.players[0] };
}

Deno.test("through the protocol, Windfall's bot plays the very game that it plays without, garbage and all", async () => {
  const armed = { board: Array(12).fill("#########.") }, options = { rules: "modern", garbageDelay: 0 };
  const { game, match, types } = await play({ ...VERSUS, options, players: [{}, armed] }, 16);
  const newBot = (seat: number) => instantBot(seat === 0 ? quarterTurnPlanner : undefined);
  assert.equal(hashMatch(match), hashMatch(selfPlay(game, { strengths: [5, 5], pieces: 16, newBot }).match));
  assert.match(types(), /^rules (start suggest (play (new_piece )+suggest )*(play )?stop ){2,}quit$/);
});

Deno.test("an engine is told the randomizer and what is left in its bag, and nothing of Windfall's own unasked", async () => {
  const told = async (randomizer: string) => (await play({ mode: "zen", options: { randomizer } }, 1, plain)).seen.told;
  const [rules, start, suggest] = await told("bag7");
  assert.deepEqual([rules, suggest], [{ type: "rules", randomizer: "seven_bag" }, { type: "suggest" }]);
  assert.deepEqual([...start.queue, ...start.randomizer.bag_state].sort(), [..."IJLOSTZ"]);
  const { queue, randomizer: { current_bag, filled_bag } } = (await told("bag14"))[1];
  for (const type of queue) current_bag[type]++;
  assert.deepEqual([current_bag, filled_bag.T], [filled_bag, 2]);
  assert.deepEqual((await told("random"))[1].randomizer, { type: "uniform" });
});

Deno.test("an engine that knows nothing of the fall loses no move to it, until pieces fall all the way at once", async () => {
  const fast = await play({ mode: "marathon", options: { level: 18 } }, 15, plain);
  assert.deepEqual([fast.player.pieces, fast.misdrops, fast.causes], [15, 0, []]);
  const wall = { board: Array(6).fill("......##.."), queue: [..."OOOOOO"] };
  const beyondWall = instead("suggestion", suggestion(at("O", 8, 0)));
  const instant = await play({ mode: "master", players: [wall] }, 1, beyondWall);
  assert.deepEqual([instant.player.pieces, instant.misdrops, instant.causes], [1, 1, []]);
});

Deno.test("the first move that can be played is, without a spin that these rules do not award", async () => {
  const moves = suggestion(at("Z", 4, 0), at("T", 4, 9), at("O", 0, 0, "full"), at("T", 4, 0));
  const { player, seen } = await play(
    { mode: "zen", players: [{ queue: [..."TO"] }] },
    1,
    instead("suggestion", moves),
  );
  assert.deepEqual([player.hold?.shape, String.fromCharCode(player.well.cells[0])], ["T", "O"]);
  assert.deepEqual(seen.told.find(({ type }) => type === "play").move, at("O", 0, 0));
});

Deno.test("blank lines and unknown messages are ignored, and an engine with no move yet is asked again", async () => {
  let asked = 0;
  const hesitant = (
    message: Json,
  ) => ["", { type: "log" }, message.type === "suggestion" && ++asked < 3 ? suggestion() : message];
  const { player, types } = await play({ mode: "zen" }, 1, hesitant);
  assert.deepEqual([player.pieces, types()], [1, "rules start suggest suggest suggest play stop quit"]);
});

Deno.test("an engine at fault forfeits with the cause, and the others play on", async () => {
  const file = { ...VERSUS, players: [{ board: ["########..", "....####.."], queue: [..."TO"] }, {}, {}] };
  const naming = (...moves: object[]) => instead("suggestion", suggestion(...moves));
  const faults: [RegExp, (message: Json) => unknown[], object?][] = [
    [/did not say "info" within/, () => [], { readyMs: 1 }],
    [/did not say "ready" within/, instead("ready"), { readyMs: 1 }],
    [/took more than .* to name a move/, instead("suggestion"), { answerMs: 1 }],
    [/will not play, .*"unsupported_rules"/, instead("ready", { type: "error", reason: "unsupported_rules" })],
    [/broke the protocol: "Hello" is not a JSON object/, instead("info", "Hello")],
    [/broke the protocol: "null" is not/, instead("suggestion", "null")],
    [/broke the protocol: "suggestion" came out of turn/, instead("ready", suggestion())],
    [/broke the protocol: suggestion\.moves\[0\]\.location: is missing/, naming({})],
    [/keeps printing/, instead("suggestion", ...Array(10_001).fill({ type: "log" }))],
    [/has no move to offer/, naming()],
    [/impossible move: S facing north at x 4, y 2 is not a piece that can be played now/, naming(at("S", 4, 2))],
    [/impossible move: .* does not fit/, naming(at("T", 1e12, 0))],
    [/impossible move: .* does not fit/, naming(at("T", 4, 0))],
    [/impossible move: .* hangs in the air/, naming(at("T", 4, 9))],
  ];
  const sealed = {
    ...file,
    players: [{ board: ["########..", "....####..", "....####.."], queue: [..."TO"] }, {}, {}],
  };
  const trials = [
    ...faults.map((fault) => [file, ...fault] as const),
    [sealed, /cannot be reached/, naming(at("T", 1, 0))] as const,
  ];
  for (const [file, cause, alter, timing] of trials) {
    const { match, causes } = await play(file, 2, alter, { ...QUICK, ...timing });
    assert.deepEqual(match.players.map(({ outcome }) => outcome), ["resigned", null, null], String(cause));
    assert(match.players.some(({ pieces }) => pieces === 2));
    assert.equal(causes.length, 1);
    assert.match(translatable(causes[0]), cause);
  }
});

Deno.test("in real time, an answer to an old question is dropped, and an engine left alone is stopped", async () => {
  const game = readGame({ mode: "zen", players: [{ queue: [..."OOOOOO"] }] }), [first] = runGame(game).players;
  const [later] = runGame(readGame({ mode: "zen", players: [{ queue: [..."IIIIII"] }] })).players;
  const answered = Promise.withResolvers<unknown>();
  let movesOn = true;
  const engine = pretendEngine((message) => {
    if (message.type === "suggestion" && movesOn) askHint(adviser, game.rules, later), movesOn = false;
    return [message];
  });
  const bot = engineBot(engine.launch, game, answered.resolve, { ...QUICK, idleMs: 0 });
  const adviser = createAdviser(game, bot);
  askHint(adviser, game.rules, first);
  await answered.promise;
  assert.equal(adviser.plan()?.piece.shape, "I");
  await new Promise((resolve) => setTimeout(resolve, 1));
  assert.equal(engine.types(), "rules start suggest stop start suggest stop");
  await bot.quit();
});

Deno.test("the protocol describes the modern modes, and no custom rule that changes which moves there are", () => {
  const modern = MODES.filter((mode) => !beyondProtocol({ mode, options: {} })).map(({ id }) => id);
  assert.deepEqual(modern.sort(), ["dig", "marathon", "master", "sprint", "survival", "ultra", "zen"]);
  const beyond = (options: object) =>
    beyondProtocol(readGame({ mode: "versus", options: { rules: "modern", ...options } }));
  assert.equal(beyond({ previews: 2, randomizer: "bag14", lockDelay: 100, width: 10 }), undefined);
  const custom = { width: 4, hold: false, rotation: "srs+", spins: "all", rules: "harvest" };
  for (const [name, value] of Object.entries(custom)) assert.equal(beyond({ [name]: value }), name);
});

Deno.test("lines are put together across chunks, and one without end is refused", async () => {
  const read = (chunks: Iterable<Uint8Array>) => Array.fromAsync(linesOf(ReadableStream.from(chunks)));
  const bytes = new TextEncoder().encode("\ufeffa\né\nlast");
  assert.deepEqual(await read(Array.from(bytes, (byte) => Uint8Array.of(byte))), ["a", "é", "last"]);
  function* endless() {
    while (true) yield new Uint8Array(2 ** 16);
  }
  await assert.rejects(read(endless()), /longer than 1 MiB/);
});
