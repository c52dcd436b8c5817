/** Stored data under a full disk, a second copy of the game, and sudden death. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { below, createRandom } from "../../src/sim/random.ts";
import { assertWarnedOnce, type Copy, fill, FRUIT, openStore, startCopy, testInFolder } from "./store/support.ts";

const KILLS = Number(Deno.env.get("WINDFALL_KILLS") ?? 40);

function limitFiles({ pid }: Copy, bytes: number | "unlimited"): void {
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

function testWithCopies(name: string, count: number, run: (folder: string, ...copies: Copy[]) => Promise<void>): void {
  testInFolder(name, async (folder) => {
    const copies = Array.from({ length: count }, startCopy);
    try {
      await run(folder, ...copies);
    } finally {
      await Promise.all(copies.map((copy) => copy.kill()));
    }
  });
}

for (const [when, first] of [["from the start", "width 1"], ["during play", "list"]]) {
  testWithCopies(
    `a disk that is full ${when} loses nothing, and is written once it has room`,
    1,
    async (folder, copy) => {
      const stored = fill(folder, 3), settings = join(folder, "settings.toml");
      for (const order of [`open ${folder}`, "width 1", first]) await copy.ask(order);
      const before = Deno.readTextFileSync(settings);
      limitFiles(copy, 100);
      await copy.ask("save x y");
      assertWarnedOnce({ warnings: JSON.parse(await copy.ask("width 2")) }, /You can play/);
      assert.deepEqual(JSON.parse(await copy.ask("list")), [...stored, "x", "y"]);
      assert.deepEqual([fill(folder, 0), Deno.readTextFileSync(settings)], [stored, before]);

      limitFiles(copy, "unlimited");
      await copy.ask("save z");
      assert.deepEqual(fill(folder, 0), [...stored, "x", "y", "z"]);
      await copy.quit();
      assert.equal(openStore(folder).file.settings.window.width, 2);
    },
  );
}

testWithCopies("a disk that fills part of the way through a write loses nothing", 1, async (folder, copy) => {
  for (let bytes = 0; bytes < 130_000; bytes += 9000) {
    const here = join(folder, `${bytes}`);
    await copy.ask(`open ${here}`);
    limitFiles(copy, bytes);
    await copy.ask("save a b c");
    assert.equal(await copy.ask("list"), '["a","b","c"]');
    limitFiles(copy, "unlimited");
    await copy.ask(`open ${folder}`);
    assert.deepEqual(fill(here, 0), ["a", "b", "c"], `${bytes} bytes`);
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

testInFolder("a game saved while another program holds the history is shown, and stored afterwards", (folder) => {
  const store = openStore(folder);
  store.save("a");
  const holder = new DatabaseSync(store.paths.history);
  holder.exec("BEGIN IMMEDIATE");
  store.save("b");
  assert.deepEqual(store.ids(), ["a", "b"]);
  assertWarnedOnce(store, /locked/);
  holder.close();
  store.history.close();
  assert.deepEqual(fill(folder, 0), ["a", "b"]);
});

/** `reports` is all that killed copies said they had stored; `fresh` is the last one's part of it. */
function assertAllKept(folder: string, reports: readonly string[], fresh: readonly string[]): void {
  using store = openStore(folder);
  const statuses = new Map(store.history.games(FRUIT, "{}").map(({ id, status }) => [id, status]));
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
