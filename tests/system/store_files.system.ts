/** Stored files that are hand-edited, damaged, newer or out of reach. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { changed } from "../../src/app/settings/settings.ts";
import { below, createRandom } from "../../src/sim/random.ts";
import {
  assertHolds,
  assertWarnedOnce,
  fill,
  FRUIT,
  openStore,
  runSql,
  type Store,
  testInFolder,
  testInLinuxFolder,
  UNFINISHED,
  windfall,
} from "./store/support.ts";

const PAGE = 4096;

function noise(length: number, seed = 1): Uint8Array {
  const random = createRandom(seed, 0);
  return Uint8Array.from({ length }, () => below(random, 256));
}

function setMusic({ file }: Store, music: number): void {
  file.save(changed(file.settings, "sound", { music }));
}

testInFolder("settings read the same however an editor saved them, and keep their comments", (folder) => {
  const text = '# Zoë\'s\n[player]\nname = "Zoë"\n[sound]\nmusic = 5\neffects = 500\n';
  const path = join(folder, "settings.toml"), crlf = text.replaceAll("\n", "\r\n");
  const wide = [crlf, text].map((text) => Buffer.from(`\ufeff${text}`, "utf16le"));
  const narrow = [text, crlf, `\ufeff${text}`, text.replaceAll("\n", "\r")].map((text) => Buffer.from(text));
  const swapped = wide.map((bytes) => Buffer.from(bytes).swap16());
  for (const bytes of [...narrow, ...wide, ...swapped]) {
    Deno.writeFileSync(path, bytes);
    using store = openStore(folder);
    assert.deepEqual([store.file.settings.player.name, store.file.settings.sound.music], ["Zoë", 5]);
    setMusic(store, 7);
    assertWarnedOnce(store, /settings\.toml, line 6: sound\.effects/);
    assert.equal(Deno.readTextFileSync(path).replace(/\r\n?/g, "\n"), text.replace("= 5\n", "= 7\n"));
  }
});

testInFolder("a stray Latin-1 byte spoils no letter of the settings, and is itself kept", (folder) => {
  const withMusic = (music: number) =>
    Buffer.concat([
      Buffer.from('[player]\nname = "Анна" # '),
      Buffer.from(`café\n[sound]\nmusic = ${music} # è\n`, "latin1"),
    ]);
  Deno.writeFileSync(join(folder, "settings.toml"), withMusic(5));
  using store = openStore(folder);
  setMusic(store, 7);
  assert.deepEqual([store.file.settings.player.name, store.warnings], ["Анна", []]);
  assertHolds(store.paths.settings, withMusic(7));
});

testInFolder(
  "settings in Windows-1252 apply and keep their bytes, and a name that cannot be read is named",
  (folder) => {
    const withMusic = (music: number) =>
      Buffer.from(`[player]\r\nname = "Zoë"\r\n[sound]\r\nmusic = ${music}\r\n`, "latin1");
    Deno.writeFileSync(join(folder, "settings.toml"), withMusic(5));
    using store = openStore(folder);
    setMusic(store, 7);
    assert.equal(store.file.settings.sound.music, 5);
    assertWarnedOnce(store, /line 2: player\.name: .*save the file as UTF-8/);
    assertHolds(store.paths.settings, withMusic(7));
  },
);

testInLinuxFolder("a settings file that is a link, or private, stays so", (folder) => {
  const real = join(folder, "dotfile");
  Deno.writeTextFileSync(real, "[sound]\nmusic = 5\n", { mode: 0o600 });
  Deno.symlinkSync(real, join(folder, "settings.toml"));
  using store = openStore(folder);
  setMusic(store, 7);
  assert.deepEqual([Deno.readTextFileSync(real), Deno.statSync(real).mode! & 0o777], ["[sound]\nmusic = 7\n", 0o600]);
});

testInLinuxFolder("a link to settings that are yet to be written stays a link", (folder) => {
  Deno.symlinkSync("dotfile", join(folder, "settings.toml"));
  using store = openStore(folder);
  setMusic(store, 7);
  assert.match(Deno.readTextFileSync(join(folder, "dotfile")), /^music = 7$/m);
});

testInFolder("once it is under way, saving and reading prepare no more statements", (folder) => {
  using store = openStore(folder);
  function play(id: string): void {
    for (const entry of [UNFINISHED, UNFINISHED, {}]) store.save(id, entry, "earlier");
    store.history.add("count", 1);
    store.history.progress(FRUIT, "{}");
    assert.ok(store.ids().includes(id));
  }
  play("first");
  const { prepare } = DatabaseSync.prototype;
  DatabaseSync.prototype.prepare = (sql) => assert.fail(sql);
  try {
    play("second");
  } finally {
    DatabaseSync.prototype.prepare = prepare;
  }
  assert.deepEqual(store.warnings, []);
});

testInFolder("each damaged settings file is set aside under a name of its own", (folder) => {
  const path = join(folder, "settings.toml"), holed = Buffer.from(`[sound]\n${"\0".repeat(512)}music = 5\n`);
  const damages = [noise(3000), new Uint8Array(3000), holed, Buffer.from("#".repeat(300_000))];
  for (const bytes of damages) {
    Deno.writeFileSync(path, bytes);
    using store = openStore(folder);
    setMusic(store, 7);
    assertWarnedOnce(store, /damaged, and is kept as/);
    assert.equal(openStore(folder).file.settings.sound.music, 7);
  }
  damages.forEach((bytes, i) => assertHolds(`${path}.damaged-${i + 1}`, bytes));
});

testInFolder("a settings file that is cut short keeps what is left of it", (folder) => {
  const path = join(folder, "settings.toml");
  Deno.writeTextFileSync(path, '[sound]\neffects = 5\n[keys.flat]\nleft = [ "Arr');
  using store = openStore(folder);
  setMusic(store, 7);
  assertWarnedOnce(store, /line 4/);
  assert.equal(Deno.readTextFileSync(path), '[sound]\neffects = 5\nmusic = 7\n[keys.flat]\nleft = [ "Arr');
});

testInFolder("newer settings are used as far as they can be, and left byte for byte", (folder) => {
  const bytes = Buffer.from("format = 2\r\n[sound]\r\nmusic = 5\r\nsurround = true\r\n");
  Deno.writeFileSync(join(folder, "settings.toml"), bytes);
  using store = openStore(folder);
  setMusic(store, 7);
  assert.equal(store.file.settings.sound.music, 5);
  assertWarnedOnce(store, /newer/);
  assertHolds(store.paths.settings, bytes);
});

const HISTORY_DAMAGES: [name: string, damage: (whole: Uint8Array) => Uint8Array, leastKept: number][] = [
  ["is garbage", () => noise(20_000), 0],
  ["is cut within its first page", (whole) => whole.slice(0, 200), 0],
  ["has lost its last fifth", (whole) => whole.slice(0, whole.length * 0.8), 40],
  ["has pages overwritten in the middle", (whole) => Buffer.from(whole).fill(7, 80 * PAGE, 90 * PAGE), 100],
];

for (const [name, damage, leastKept] of HISTORY_DAMAGES) {
  testInFolder(`a history that ${name} is set aside, and what can be read of it is kept`, (folder) => {
    const ids = fill(folder, 150), path = join(folder, "history.sqlite"), bytes = damage(Deno.readFileSync(path));
    Deno.writeFileSync(path, bytes);
    using store = openStore(folder);
    const loaded = ids.filter((id) => store.history.load(id));
    store.save("new");
    assert.match(store.warnings[0], /damaged, and is kept as .*damaged-1$/);
    assertHolds(`${path}.damaged-1`, bytes);
    assert.ok(loaded.length >= leastKept, `${loaded.length} recordings kept`);
    using later = openStore(folder);
    assert.ok(later.ids().includes("new") && later.ids().length > leastKept);
    assert.deepEqual(later.warnings, []);
  });
}

testInFolder("whichever page of the history is overwritten, the next game is stored", (folder) => {
  const ids = fill(folder, 8), whole = Deno.readFileSync(join(folder, "history.sqlite"));
  for (let at = 0; at < whole.length; at += PAGE) {
    const here = Deno.makeTempDirSync({ dir: folder }), bytes = whole.slice();
    bytes.set(noise(PAGE, at), at);
    Deno.writeFileSync(join(here, "history.sqlite"), bytes);
    using store = openStore(here), later = openStore(here);
    store.save("new");
    store.history.markSolved("one");
    ids.forEach(store.history.export);
    assert.ok(later.ids().includes("new") && later.history.load("new"), `page at ${at}`);
    assert.deepEqual(later.history.solvedPuzzles(), ["one"]);
  }
});

testInFolder("another program's database is set aside, not added to", (folder) => {
  const path = join(folder, "history.sqlite");
  runSql(path, "CREATE TABLE games (title TEXT)");
  const bytes = Deno.readFileSync(path);
  assert.deepEqual(fill(folder, 1), ["game 0"]);
  assertHolds(`${path}.damaged-1`, bytes);
});

testInFolder("scores names a damaged history in one line, and leaves it where it is", (folder) => {
  Deno.writeFileSync(join(folder, "history.sqlite"), noise(9000));
  const { status, stderr } = windfall("scores", "--data-dir", folder);
  assert.equal(status, 1);
  assert.match(stderr, /^windfall: .*history\.sqlite: cannot be read: .*\n$/);
  assertHolds(join(folder, "history.sqlite"), noise(9000));
});

for (const endings of [[""], ["", "-wal"]]) {
  testInFolder(`a newer history is left byte for byte${endings[1] ? ", with its log" : ""}`, (folder) => {
    const source = join(folder, "source"), path = join(folder, "history.sqlite");
    fill(source, 1);
    const db = new DatabaseSync(join(source, "history.sqlite"));
    db.exec(`PRAGMA user_version = 4; ${endings[1] ? "" : "PRAGMA wal_checkpoint"}`);
    const files = endings.map((ending) => Deno.readFileSync(join(source, `history.sqlite${ending}`)));
    db.close();
    endings.forEach((ending, i) => Deno.writeFileSync(path + ending, files[i]));
    const store = openStore(folder);
    store.save("new");
    assert.deepEqual(store.ids(), ["new"]);
    store.history.close();
    assertWarnedOnce(store, /newer version \(format 4\)/);
    assert.match(windfall("scores", "--data-dir", folder).stderr, /newer version/);
    endings.forEach((ending, i) => assertHolds(path + ending, files[i]));
  });
}

testInFolder("a history that a newer version takes over during play is written no more", (folder) => {
  using store = openStore(folder);
  store.save("old");
  runSql(store.paths.history, "PRAGMA user_version = 4");
  store.save("new");
  assertWarnedOnce(store, /newer/);
  assert.equal(store.history.trouble(), "newer");
  runSql(store.paths.history, "PRAGMA user_version = 3");
  assert.deepEqual(fill(folder, 0), ["old"]);
});

testInFolder("with a folder that cannot be made the game plays on, warns once, and stores it all later", (folder) => {
  const obstacle = join(folder, "file"), data = join(obstacle, "data");
  Deno.writeTextFileSync(obstacle, "");
  const store = openStore(data);
  setMusic(store, 7);
  store.save("a");
  store.history.rename("a", "Ann");
  store.save("b", UNFINISHED);
  store.history.abandon("b");
  store.save("b", UNFINISHED);
  assert.equal(store.history.top(FRUIT, "{}")[0].name, "Ann");
  assert.ok(store.history.load("b"));
  assertWarnedOnce(store, /You can play.*(not a directory|already exists)/);

  Deno.removeSync(obstacle);
  setMusic(store, 7);
  store.history.close();
  using later = openStore(data);
  assert.deepEqual([later.ids(), later.file.settings.sound.music], [["a", "b"], 7]);
});

testInLinuxFolder("a folder that is deleted during play is made again", (folder) => {
  using store = openStore(join(folder, "data"));
  store.save("a");
  Deno.removeSync(join(folder, "data"), { recursive: true });
  store.save("b");
  assert.deepEqual(fill(join(folder, "data"), 0), ["b"]);
});
