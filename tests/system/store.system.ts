/** The history of games in a real file, the `scores` command, and the samples of each stored format. */
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { variantOf } from "../../src/app/history.ts";
import { chooseMode, chooseOptions } from "../../src/record/choice.ts";
import { differences } from "../../src/match/verify.ts";
import { writeGame } from "../../src/record/write.ts";
import { AWKWARD_NAMES } from "../store/names.ts";
import {
  assertHolds,
  copySample,
  FRUIT,
  openStore,
  SAVED,
  testInFolder,
  UNFINISHED,
  windfall,
} from "./store/support.ts";

const SPRINT = chooseMode("sprint");

testInFolder("a game is in the file the moment it is saved, with its recording", (folder) => {
  const awkward = Deno.build.os === "windows" ? "made 100% #1" : "made 100% #1?";
  using store = openStore(join(folder, "not yet", awkward)), other = openStore(dirname(store.paths.history));
  store.save("a");
  const { game, details } = other.history.load("a")!;
  assert.deepEqual([writeGame(game), details], [writeGame(SAVED.game), SAVED.details]);
  assert.deepEqual([store.warnings, other.warnings], [[], []]);
});

testInFolder("the scores of one mode or one set of options never touch another's", (folder) => {
  using store = openStore(folder);
  const harder = variantOf(FRUIT, chooseOptions(FRUIT, { level: 5 }));
  store.save("harder", { variant: harder });
  store.save("classic", { mode: "classic" });
  for (let score = 100; score < 112; score++) store.save(`${score}`, { score });
  store.save("tie", { score: 111 });
  store.save("practice", { score: 999, ranked: false });
  for (const ms of [50, 40]) store.save(`${ms}`, { mode: "sprint", ms, score: ms });
  const top = (mode: string, variant = "{}"): string =>
    store.history.top(chooseMode(mode), variant).map((entry) => entry.id).join(" ");
  assert.deepEqual(
    [top("fruit"), top("fruit", harder), top("classic"), top("sprint"), top("box")],
    ["111 tie 110 109 108 107 106 105 104 103", "harder", "classic", "40 50", ""],
  );
  assert.deepEqual(store.history.variants(FRUIT), ["{}", harder]);
  assert.equal(store.ids().length, 14);
});

testInFolder("continuing or abandoning forgets an unfinished game, and never a finished one", (folder) => {
  using store = openStore(folder);
  store.save("done");
  store.save("left", UNFINISHED);
  store.save("continued", UNFINISHED, "left");
  store.save("again", UNFINISHED, "done");
  store.save("again", UNFINISHED, "again");
  assert.equal(store.history.lastUnfinished()?.id, "again");
  for (const id of ["again", "done"]) store.history.abandon(id);
  assert.deepEqual(store.ids(), ["continued", "done"]);
});

testInFolder("any name stays text in the file, in scores and in scores --json", (folder) => {
  using store = openStore(folder);
  AWKWARD_NAMES.forEach((name, i) => {
    const variant = `{"level":${i + 2}}`;
    store.save(`${i}`, { variant, name: i % 2 ? name : "" });
    if (i % 2 === 0) store.history.rename(`${i}`, name);
    assert.equal(store.history.top(FRUIT, variant)[0].name, name);
  });
  const json = windfall("scores", "--json", "--data-dir", folder).stdout;
  const text = windfall("scores", "--data-dir", folder).stdout;
  assert.deepEqual(JSON.parse(json).map((row: { name: string }) => row.name), AWKWARD_NAMES.toReversed());
  assert.doesNotMatch((json + text).replaceAll("\n", ""), /[\p{Cc}\p{Zl}]/u);
  assert.equal(text.trimEnd().split("\n").length, 2 * AWKWARD_NAMES.length);
  for (const name of AWKWARD_NAMES.slice(0, 2).concat(AWKWARD_NAMES.slice(4, 8))) assert.ok(text.includes(name), name);
});

testInFolder("with no history, scores says so and makes no file", (folder) => {
  assert.deepEqual(windfall("scores", "--data-dir", folder), { status: 0, stdout: "No scores yet.\n", stderr: "" });
  assert.equal(windfall("scores", "--json", "--data-dir", folder).stdout, "[]\n");
  assert.deepEqual([...Deno.readDirSync(folder)], []);
});

testInFolder("an exported game lies in the replays folder, and verify accepts it", (folder) => {
  using store = openStore(folder);
  store.save("../../x");
  const path = store.history.export("../../x")!;
  assert.equal(dirname(path), store.paths.exports);
  assert.equal(windfall("verify", path).status, 0);
});

testInFolder("settings in format 1 are read", (folder) => {
  copySample(folder, 1);
  using store = openStore(folder);
  const { player, sound, window, look, handling, keys } = store.file.settings;
  assert.deepEqual(
    [player.name, sound.music, window.width, look.patterns, handling.softFactor, keys.flatLeft.cw, store.warnings],
    ['Åsa "Ace" 🍎', 30, 1280, true, "instant", ["KeyO", "Pad1B"], []],
  );
});

testInFolder("a history in format 1 is read, replayed, listed and added to", (folder) => {
  copySample(folder, 1);
  const path = join(folder, "history.sqlite"), bytes = Deno.readFileSync(path);
  const rows: Record<string, unknown>[] = JSON.parse(windfall("scores", "--json", "--data-dir", folder).stdout);
  assert.deepEqual(rows.map(({ mode, rank, name }) => [mode, rank, name]).sort(), [
    ["fruit", 1, 'Åsa "Ace" 🍎'],
    ["sprint", 1, ""],
  ]);
  assertHolds(path, bytes);
  using store = openStore(folder);
  const { history } = store;
  const entries = [FRUIT, SPRINT].map((mode) => history.top(mode, history.variants(mode)[0])[0]);
  entries.push(history.lastUnfinished()!);
  assert.deepEqual(entries.map((entry) => entry.status), ["over", "won", "playing"]);
  for (const { id, score } of entries) {
    const { game } = history.load(id)!;
    assert.deepEqual([differences(game, game.result!), score], [[], game.result!.players[0].score]);
  }
  const [{ variant, score, savedAt }] = entries;
  assert.deepEqual(history.progress(FRUIT, variant), { games: 1, points: [score], firstAt: savedAt, lastAt: savedAt });
  assert.deepEqual(history.totals(SPRINT), { games: 1, ms: entries[1].ms, lines: entries[1].lines });
  store.save("new");
  history.markSolved("on-end");
  assert.deepEqual(history.solvedPuzzles().sort(), ["first-twist", "on-end"]);
  assert.ok(store.ids().includes("new"));
  assert.deepEqual(store.warnings, []);
});

testInFolder("a history in format 2 is read, with its check-points, rivals and seeds", (folder) => {
  copySample(folder, 2);
  const text = windfall("scores", "--data-dir", folder).stdout;
  assert.match(text, /^fruit seed=7\n +1 .*Ann$/m);
  assert.match(text, /^versus\n {2}against bot3: 2 won, 1 lost, 0 drawn\n {2}against person: 0 won, 0 lost, 1 drawn$/m);
  const [row] = JSON.parse(windfall("scores", "--json", "--data-dir", folder).stdout);
  assert.deepEqual([row.mode, row.seed, "seed" in row.options], ["fruit", 7, false]);
  using store = openStore(folder);
  const { game, details } = store.history.load(store.history.lastUnfinished()!.id)!;
  assert.deepEqual([differences(game, game.result!), game.until, details], [[], 12_000, { practice: true }]);
  const { seats, handling3 } = store.file.settings;
  assert.deepEqual([seats.versus, handling3, store.warnings], [["keys", "gamepad", "bot5"], { das: 90 }, []]);
  assert.equal(store.history.totals(chooseMode("versus")).games, 4);
});

testInFolder("a history in format 3 is read, with its achievements and totals", (folder) => {
  copySample(folder, 3);
  assert.match(windfall("scores", "--data-dir", folder).stdout, /against bot3: 2 won/);
  using store = openStore(folder);
  assert.deepEqual([...store.history.achievements("")], [["count/fruit", 120], ["stage/first-pick", 3]]);
  assert.deepEqual([store.history.totals(chooseMode("versus")).games, store.warnings], [4, []]);
});
