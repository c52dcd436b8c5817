/** Stored data under a full disk, a second copy of the game, and sudden death. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { below, createRandom } from "../../src/sim/random.ts";
import {
  assertHolds,
  assertWarnedOnce,
  type Copy,
  copySample,
  EVERY_GAME,
  fill,
  FRUIT,
  makeReadOnly,
  openStore,
  startCopy,
  testInFolder,
  testInLinuxFolder,
  windfall,
} from "./store/support.ts";

const KILLS = Number(Deno.env.get("WINDFALL_KILLS") ?? 40);

function limitFiles({ pid }: Copy, bytes: number | "unlimited"): void {
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

type CopiesTest = (folder: string, ...copies: Copy[]) => Promise<void>;

/** One copy, under a limit or permissions that only POSIX has. */
function testWithBoundCopy(name: string, run: CopiesTest): void {
  testWithCopies(name, 1, run, testInLinuxFolder);
}

function testWithCopies(name: string, count: number, run: CopiesTest, test = testInFolder): void {
  test(name, async (folder) => {
    const copies = Array.from({ length: count }, startCopy);
    try {
      await run(folder, ...copies);
    } finally {
      await Promise.all(copies.map((copy) => copy.kill()));
    }
  });
}

for (const [when, first] of [["from the start", "width 1"], ["during play", "list"]]) {
  testWithBoundCopy(
    `a disk that is full ${when} loses nothing, and is written once it has room`,
    async (folder, copy) => {
      const stored = fill(folder, 3), settings = join(folder, "settings.toml");
      for (const order of [`open ${folder}`, "width 1", first]) await copy.ask(order);
      const before = Deno.readTextFileSync(settings);
      limitFiles(copy, 100);
      await copy.ask("save x y");
      assertWarnedOnce({ warnings: JSON.parse(await copy.ask("width 2")) }, /You can play.*the disk is full/);
      assert.equal(await copy.ask("trouble"), "full");
      assert.deepEqual(JSON.parse(await copy.ask("list")), [...stored, "x", "y"]);
      assert.deepEqual([fill(folder, 0), Deno.readTextFileSync(settings)], [stored, before]);

      limitFiles(copy, "unlimited");
      await copy.ask("retry");
      assert.deepEqual([await copy.ask("trouble"), fill(folder, 0)], ["undefined", [...stored, "x", "y"]]);
      await copy.ask("save z");
      assert.deepEqual(fill(folder, 0), [...stored, "x", "y", "z"]);
      await copy.quit();
      assert.equal(openStore(folder).file.settings.window.width, 2);
    },
  );
}

testWithBoundCopy("a disk that fills part of the way through a write loses nothing", async (folder, copy) => {
  for (let bytes = 0; bytes < 400_000; bytes += 19_000) {
    const here = join(folder, `${bytes}`);
    await copy.ask(`open ${here}`);
    limitFiles(copy, bytes);
    await copy.ask("save a b c");
    assert.equal(await copy.ask("list"), '["a","b","c"]');
    assert.match(await copy.ask("trouble"), /^(full|undefined)$/);
    limitFiles(copy, "unlimited");
    await copy.ask(`open ${folder}`);
    assert.deepEqual(fill(here, 0), ["a", "b", "c"], `${bytes} bytes`);
  }
});

testWithBoundCopy("a read-only history in format 1 is shown, and migrated once it can be", async (folder, copy) => {
  const path = join(folder, "history.sqlite"), writable = Deno.makeTempDirSync({ dir: folder });
  copySample(writable, 1);
  const expected = [...fill(writable, 0), "new"].sort();
  assert.ok(expected.length > 1);
  Deno.removeSync(writable, { recursive: true });
  copySample(folder, 1);
  const bytes = Deno.readFileSync(path);
  {
    using _ = makeReadOnly(folder);
    for (const order of [`open ${folder}`, "save new"]) await copy.ask(order);
    assert.deepEqual([JSON.parse(await copy.ask("list")), await copy.ask("trouble")], [expected, "readOnly"]);
    assert.match(windfall("scores", "--data-dir", folder).stdout, /Åsa/);
    assertHolds(path, bytes);
  }
  await copy.ask("retry");
  assert.deepEqual([await copy.ask("trouble"), fill(folder, 0)], ["undefined", expected]);
});

testWithBoundCopy("scores reads a log that has no index, in a read-only folder", async (folder, copy) => {
  for (const order of [`open ${folder}`, "save a b"]) await copy.ask(order);
  await copy.kill();
  Deno.removeSync(join(folder, "history.sqlite-shm"));
  using _ = makeReadOnly(folder);
  assert.equal(JSON.parse(windfall("scores", "--json", "--data-dir", folder).stdout).length, 2);
  for (const hidden of [join(folder, "history.sqlite-wal"), folder]) {
    Deno.chmodSync(hidden, 0);
    const { status, stderr } = windfall("scores", "--data-dir", folder);
    Deno.chmodSync(hidden, 0o555);
    assert.deepEqual([status, /cannot be read: permission denied/.test(stderr)], [1, true]);
  }
});

for (const start of ["no files", "damaged files"]) {
  testWithCopies(`two copies that start at once with ${start} lose nothing`, 2, async (folder, left, right) => {
    for (let round = 0; round < 20; round++) {
      const here = Deno.makeTempDirSync({ dir: folder });
      const damaged = start === "no files" ? [] : ["history.sqlite", "settings.toml"];
      for (const name of damaged) Deno.writeTextFileSync(join(here, name), "\0junk".repeat(999));
      await Promise.all([left.ask(`open ${here}`), right.ask(`open ${here}`)]);
      await Promise.all([left.ask("save a b c d"), right.ask("save e f g h")]);
      const told = await Promise.all([left.ask("width 1 2 3"), right.ask("height 4 5 6")]);
      assert.equal(told.flatMap((answer) => JSON.parse(answer)).length, damaged.length, told.join());
      using store = openStore(here);
      const { width, height } = store.file.settings.window;
      assert.deepEqual([store.ids().join(""), width, height], ["abcdefgh", 3, 6]);
    }
  });
}

testWithCopies("of two copies that claim at once one wins, and both add", 2, async (folder, ...copies) => {
  await Promise.all(copies.map((copy) => copy.ask(`open ${folder}`)));
  await Promise.all(copies.map((copy, who) => copy.ask(`claim ${who} 40`)));
  using store = openStore(folder);
  const all = store.history.achievements(""), owners = [...store.history.achievements("day/").values()];
  assert.deepEqual([owners.length, all.get("tries")], [40, 80]);
  for (const who of [0, 1]) assert.equal(all.get(`won/${who}`) ?? 0, owners.filter((owner) => owner === who).length);
});

testWithBoundCopy("achievements wait out a full disk, and each counts once", async (folder, copy) => {
  for (const order of [`open ${folder}`, "claim 1 1"]) await copy.ask(order);
  limitFiles(copy, 100);
  for (const order of ["claim 2 2", "claim 3 2"]) await copy.ask(order);
  limitFiles(copy, "unlimited");
  await copy.ask("retry");
  using store = openStore(folder);
  const all = Object.fromEntries(store.history.achievements(""));
  assert.deepEqual(all, { "day/0": 1, "day/1": 2, tries: 5, "won/1": 1, "won/2": 1 });
});

testInFolder("a game saved while another program holds the history is shown, and stored afterwards", (folder) => {
  const store = openStore(folder);
  store.save("a");
  const holder = new DatabaseSync(store.paths.history);
  holder.exec("BEGIN IMMEDIATE");
  store.save("b");
  assert.deepEqual(store.ids(), ["a", "b"]);
  assertWarnedOnce(store, /locked/);
  store.history.retry();
  assert.equal(store.history.trouble(), "busy");
  holder.close();
  store.history.close();
  assert.deepEqual(fill(folder, 0), ["a", "b"]);
});

/** `reports` is all that killed copies said they had stored; `fresh` is the last one's part of it. */
function assertAllKept(folder: string, reports: readonly string[], fresh: readonly string[]): void {
  using store = openStore(folder);
  const statuses = new Map(store.history.games(FRUIT, "{}", EVERY_GAME).map(({ id, status }) => [id, status]));
  for (const report of reports) {
    const [what, id] = report.split(" ");
    if (what === "begun") assert.ok(statuses.has(id) !== statuses.has(`${id}-left`), report);
    else if (what === "continued") assert.ok(statuses.has(id), report);
    else if (what === "finished") assert.equal(statuses.get(id), "over", report);
    else assert.match(report, /^(width \d+|started|\[\])$/);
    if (what === "finished" && fresh.includes(report)) assert.ok(store.history.load(id), report);
  }
  // The change after the last one reported may have been stored too.
  const width = Number(fresh.findLast((report) => report.startsWith("width"))?.split(" ")[1]);
  if (width) assert.ok([width, width % 8000 + 1].includes(store.file.settings.window.width));
  assert.deepEqual(store.warnings, []);
}

testInFolder(`${KILLS} kills in the middle of saving lose nothing that was reported stored`, async (folder) => {
  const random = createRandom(1, 0), reports: string[] = [], data = join(folder, "data");
  for (let kill = 0; kill < KILLS; kill++) {
    // Some die while they make the files.
    const first = kill % 10 === 9, here = first ? join(folder, `${kill}`) : data, copy = startCopy();
    try {
      await copy.ask(`open ${here}`);
      await copy.ask(`churn ${kill}`);
      // Some first see a game through, however slow the machine is.
      while (kill % 4 === 0 && copy.answers.length < 6) await sleep(1);
      await sleep(below(random, first ? 15 : 50));
    } finally {
      await copy.kill();
    }
    if (!first) reports.push(...copy.answers);
    // The check is on a copy, so that the next to start meets the files as the kill left them.
    const checked = join(folder, "checked");
    Deno.mkdirSync(here, { recursive: true });
    cpSync(here, checked, { recursive: true });
    assertAllKept(checked, first ? copy.answers : reports, copy.answers);
    Deno.removeSync(checked, { recursive: true });
  }
  assert.ok(reports.some((report) => report.startsWith("finished")));
  const db = new DatabaseSync(join(data, "history.sqlite"));
  assert.equal(db.prepare("PRAGMA integrity_check").get()!.integrity_check, "ok");
  db.close();
});
