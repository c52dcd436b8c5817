/** The history's summaries, pages and check-points, against the plain answers. */
import assert from "node:assert/strict";
import type { DatabaseSync } from "node:sqlite";
import { type Entry, type History, readVariant, type RivalResult, variantOf } from "../../src/app/history.ts";
import { MODES } from "../../src/modes/list.ts";
import { inTransaction, MEMORY, openToWrite } from "../../src/platform/desktop/store/history_file.ts";
import { readRecording, recordingRows, storingRecording } from "../../src/platform/desktop/store/recordings.ts";
import { openHistory } from "../../src/platform/desktop/store/sqlite_history.ts";
import { shelvedHistory } from "../../src/platform/web/store/history.ts";
import { chooseMode, chooseOptions } from "../../src/record/choice.ts";
import type { Game } from "../../src/record/game.ts";
import { readGame } from "../../src/record/read.ts";
import { writeGame } from "../../src/record/write.ts";
import type { Input } from "../../src/sim/actions.ts";
import { below, createRandom, pick } from "../../src/sim/random.ts";
import { memoryShelf } from "../support/memory_shelf.ts";

const FRUIT = chooseMode("fruit"), SPRINT = chooseMode("sprint"), VERSUS = readGame({ mode: "versus" });
const USUAL = { mode: "fruit", variant: "{}", name: "", ranked: true, score: 1, lines: 2, level: 3, ms: 4 };

const STORES: Record<string, () => History> = {
  "SQLite": () => openHistory({ history: MEMORY, exports: "" }, fail, (_, error) => assert.ifError(error)),
  "a page's shelf": () => shelvedHistory(memoryShelf(), fail, fail),
};

function fail(words: string): never {
  assert.fail(words);
}

type Filled = History & { put(id: string, entry?: Partial<Entry>, replaces?: string): void };

function testEachStore(name: string, run: (history: Filled) => void): void {
  const saved = { game: VERSUS, details: { seed: 3 } };
  for (const [store, open] of Object.entries(STORES)) {
    Deno.test(`${name}, in ${store}`, () => {
      const history = open();
      run({
        ...history,
        put: (id, entry, old) => history.save({ ...USUAL, id, status: "over", ...entry }, saved, old),
      });
    });
  }
}

function idsOf(entries: readonly Entry[]): string {
  return entries.map((entry) => entry.id).join("");
}

testEachStore("pages run newest first from either end and either side of a game", (history) => {
  const { put, games } = history;
  for (const id of "abcdefg") put(id);
  put("x", { variant: '{"level":2}' });
  const all = games(FRUIT, "{}");
  assert.equal(idsOf(all), "gfedcba");
  assert.equal(idsOf(games(FRUIT, "{}", { limit: 3 })), "gfe");
  all.forEach((edge, i) => {
    assert.deepEqual(games(FRUIT, "{}", { before: edge, limit: 3 }), all.slice(i + 1, i + 4));
    assert.deepEqual(games(FRUIT, "{}", { after: edge, limit: 3 }), all.slice(Math.max(0, i - 3), i));
  });
});

testEachStore("progress has a point for each game up to 120, and then averages", (history) => {
  const { put, progress } = history;
  assert.deepEqual(progress(FRUIT, "{}"), { games: 0, points: [], firstAt: 0, lastAt: 0 });
  const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
  for (const score of upTo(120)) put(`${score}`, { score });
  put("practice", { score: 999, ranked: false });
  assert.deepEqual(progress(FRUIT, "{}").points, upTo(120));
  for (const i of upTo(120)) put(`${120 + i}`, { score: 120 + i });
  assert.deepEqual(progress(FRUIT, "{}").points, upTo(120).map((i) => 2 * i + 0.5));
  put("race", { mode: "sprint", ms: 500 });
  assert.deepEqual(progress(SPRINT, "{}").points, [500]);
});

testEachStore("an achievement is raised, added to or claimed, and found by the start of its name", (history) => {
  const { achievements, raise, add, claim } = history;
  for (const stars of [1, 3, 2]) raise("stage/b", stars);
  for (const amount of [2, 2 ** 40]) add("stage/a🍎", amount);
  assert.deepEqual([claim("stage_%", 0), claim("stage_%", 8), claim("stage/b", 9)], [true, false, false]);
  assert.deepEqual([...achievements("stage/")], [["stage/a🍎", 2 + 2 ** 40], ["stage/b", 3]]);
  assert.deepEqual([[...achievements("stage_")], achievements("").size], [[["stage_%", 0]], 3]);
});

testEachStore("a mode's totals count each finished game once, of any variant", (history) => {
  const { put, totals, abandon } = history;
  for (const id of "abc") put(id, { status: "playing", ms: 100 });
  for (const ms of [7, 10]) put("a", { ms });
  put("d", { variant: '{"level":2}', ranked: false, status: "won" });
  abandon("b");
  assert.deepEqual([totals(FRUIT), totals(SPRINT)], [{ games: 2, ms: 14, lines: 4 }, { games: 0, ms: 0, lines: 0 }]);
});

testEachStore("the summaries agree with the games after any saving again and abandoning", (history) => {
  const random = createRandom(1, 0), variants = ["{}", '{"seed":1}'];
  const against = new Map<string, RivalResult[]>();
  for (let round = 0; round < 150; round++) {
    const id = pick(random, [..."abcdefgh"]), status = pick(random, ["playing", "over"] as const);
    const results = Array.from({ length: status === "over" ? below(random, 3) : 0 }, (): RivalResult => (
      { rival: pick(random, ["bot3", "person"]), result: pick(random, ["win", "loss", "draw"] as const) }
    ));
    against.set(id, results);
    const ranked = status === "over" && below(random, 4) > 0;
    history.put(id, { status, ranked, variant: pick(random, variants), score: below(random, 99), against: results });
    history.abandon(pick(random, [..."abcdefgh"]));
    for (const variant of variants) {
      const games = history.games(FRUIT, variant), scored = games.filter((entry) => entry.ranked).reverse();
      assert.equal(history.variants(FRUIT).includes(variant), games.length > 0);
      assert.deepEqual(history.progress(FRUIT, variant), {
        games: scored.length,
        points: scored.map((entry) => entry.score),
        firstAt: scored[0]?.savedAt ?? 0,
        lastAt: scored.at(-1)?.savedAt ?? 0,
      });
      const met = games.flatMap((entry) => against.get(entry.id)!);
      const tallies = [...new Set(met.map((one) => one.rival))].sort().map((rival) => {
        const times = (result: string) => met.filter((one) => one.rival === rival && one.result === result).length;
        return { rival, wins: times("win"), losses: times("loss"), draws: times("draw") };
      });
      assert.deepEqual(history.rivals(FRUIT, variant), tallies);
    }
  }
});

testEachStore("a game that is studied keeps its date and its place", (history) => {
  const { put, games, markStudied, load, lastUnfinished } = history;
  for (const id of "ab") put(id, { status: "playing", ranked: false });
  const before = games(FRUIT, "{}");
  markStudied("a");
  assert.deepEqual([games(FRUIT, "{}"), lastUnfinished()?.id], [before, "b"]);
  assert.deepEqual([load("a")!.details, load("b")!.details], [{ seed: 3, studied: true }, { seed: 3 }]);
});

testEachStore("the best ten are by score or by time, and of equals the earlier is ahead", (history) => {
  const { put, top, rename, variants } = history;
  put("x", { variant: '{"level":2}' });
  [..."abcdefghijk"].forEach((id, score) => put(id, { score }));
  put("l", { score: 10 });
  put("m", { score: 99, ranked: false });
  for (const ms of [5, 4]) put(`${ms}`, { mode: "sprint", ms, score: ms });
  rename("k", "Åsa");
  assert.deepEqual([idsOf(top(FRUIT, "{}")), idsOf(top(SPRINT, "{}"))], ["kljihgfedc", "45"]);
  assert.deepEqual([top(FRUIT, "{}")[0].name, variants(FRUIT)], ["Åsa", ["{}", '{"level":2}']]);
});

testEachStore("continuing or abandoning forgets an unfinished game, and never a finished one", (history) => {
  const { put, abandon, games, lastUnfinished } = history, unfinished = { status: "playing", ranked: false } as const;
  put("a");
  put("b", unfinished);
  put("c", unfinished, "b");
  for (const replaces of ["a", "d"]) put("d", unfinished, replaces);
  assert.deepEqual([lastUnfinished()?.id, lastUnfinished(SPRINT)], ["d", undefined]);
  for (const id of "ad") abandon(id);
  assert.equal(idsOf(games(FRUIT, "{}")), "ca");
});

testEachStore("a recording comes back whole, and a solved puzzle is listed once", (history) => {
  history.put("a");
  for (const _ of [1, 2]) history.markSolved("on-end");
  assert.deepEqual([writeGame(history.load("a")!.game), history.solvedPuzzles()], [writeGame(VERSUS), ["on-end"]]);
});

Deno.test("a given seed has a table of its own, and is no mode's option", () => {
  const options = chooseOptions(FRUIT, { level: 5 });
  assert.equal(variantOf(FRUIT, options), '{"level":5}');
  assert.deepEqual(readVariant(variantOf(FRUIT, options)), { options: { level: 5 } });
  assert.deepEqual(readVariant(variantOf(FRUIT, options, 0)), { options: { level: 5 }, seed: 0 });
  assert.deepEqual(MODES.filter((mode) => "seed" in mode.options), []);
});

function withGameRow(): DatabaseSync {
  const db = openToWrite(MEMORY);
  db.exec("INSERT INTO games VALUES ('a', 'versus', '{}', '', 0, 'playing', 0, 0, 0, 0, 0)");
  return db;
}

function store(db: DatabaseSync, game: Game, finished = false): void {
  storingRecording("a", { game, details: {} }, finished)(db)?.();
}

function loaded(db: DatabaseSync): string {
  return writeGame(readRecording(recordingRows(db, "a")!).game);
}

function tapsUntil(until: number): Input[] {
  return Array.from({ length: until }, (_, i) => ({ ms: i + 1, seat: 0, action: "left", down: i % 2 === 0 }));
}

Deno.test("check-points give back the game through undos, failed writes and a lost recording", () => {
  using db = withGameRow();
  const random = createRandom(2, 0), inputs: Input[] = [];
  let mostChanges = 0;
  for (let round = 0; round < 300; round++) {
    if (below(random, 4) === 0) inputs.length = Math.max(0, inputs.length - below(random, 12));
    for (let added = below(random, 8); added > 0; added--) {
      const ms = (inputs.at(-1)?.ms ?? 0) + below(random, 2), action = pick(random, ["left", "cw"] as const);
      inputs.push({ ms, seat: below(random, 2), action, down: below(random, 2) === 0 });
    }
    const game = { ...VERSUS, seed: Math.floor(round / 100), inputs, until: (inputs.at(-1)?.ms ?? 0) + round };
    if (below(random, 40) === 0) db.exec("DELETE FROM recordings");
    if (below(random, 5) === 0) {
      inTransaction(db, () => storingRecording("a", { game, details: {} }, false)(db), "ROLLBACK");
      continue;
    }
    store(db, game);
    assert.equal(loaded(db), writeGame(game));
    mostChanges = Math.max(mostChanges, recordingRows(db, "a")!.changes.length);
  }
  assert.ok(mostChanges > 20);
});

Deno.test("a check-point stores only what is new, and a finished game is one whole file", () => {
  using db = withGameRow();
  const inputs = tapsUntil(1002), first = { ...VERSUS, inputs: inputs.slice(0, 1000), until: 1000 };
  const whole = { ...VERSUS, inputs, until: 1002 };
  store(db, first);
  store(db, whole);
  const changes = ['{"fromMs":1001,"inputs":{"0":[[1001,"+left"],[1002,"-left"]]},"until":1002}'];
  assert.deepEqual(recordingRows(db, "a"), { details: "{}", file: writeGame(first), changes });
  store(db, whole, true);
  assert.deepEqual(recordingRows(db, "a"), { details: "{}", file: writeGame(whole), changes: [] });
});

Deno.test("a lost check-point gives the game as it was before it", () => {
  using db = withGameRow();
  const inputs = tapsUntil(4),
    games = [1, 2, 3, 4].map((until) => ({ ...VERSUS, inputs: inputs.slice(0, until), until }));
  for (const game of games) store(db, game);
  db.exec("DELETE FROM checkpoints WHERE step = 2");
  assert.equal(loaded(db), writeGame(games[1]));
});
