import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import CONFIG from "../../deno.json" with { type: "json" };
import PACKAGE from "../../package.json" with { type: "json" };
import { startFlags } from "../../scripts/ship/start_flags.mjs";
import { withEagerFunctions } from "../../src/platform/desktop/pack/eager.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EDITED = "src/cli/game_flags.ts";

/** A copy of the game, in which one module prints a word and the file that it is running from. */
function copyOfGame({ from = ROOT, paths = PACKAGE.files, under = "game" } = {}) {
  const folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "wind fall $& " })), root = join(folder, under);
  mkdirSync(root, { recursive: true });
  for (const path of paths) cpSync(join(from, path), join(root, path), { recursive: true, preserveTimestamps: true });
  const original = Deno.readTextFileSync(join(ROOT, EDITED));
  return {
    folder,
    root,
    say: (word: string) =>
      Deno.writeTextFileSync(join(root, EDITED), `${original}console.log("${word}", import.meta.filename);`),
    /** A mistake in the flags is found by the window's own code, before any window is needed. */
    async start(through = root) {
      const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
        args: ["run", ...startFlags(CONFIG), `--config=${through}/deno.json`, `${through}/main.ts`, "--mode", "froot"],
        env: { WINDFALL_WINDOW: "glfw", DISPLAY: "", WAYLAND_DISPLAY: "" },
      }).output();
      assert.match(new TextDecoder().decode(stderr), /^windfall: --mode: unknown mode "froot".*\n$/);
      assert.equal(code, 2);
      return new TextDecoder().decode(stdout).trim().replace(through, "").replace(/\/\.pack\/.*/, "packed");
    },
    packedAtMs: () => Deno.statSync(join(root, ".pack/manifest.json")).mtime!.getTime(),
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

Deno.test("the game is packed once, and again after an edit, even one that keeps the file's size and date", async () => {
  using game = copyOfGame();
  game.say("one");
  assert.equal(await game.start(), "one packed");
  const packedAtMs = game.packedAtMs(), files = readdirSync(join(game.root, ".pack")).length;
  assert.equal(await game.start(), "one packed");
  assert.equal(game.packedAtMs(), packedAtMs);

  game.say("two");
  Deno.utimeSync(join(game.root, EDITED), 1e9, 1e9);
  assert.equal(await game.start(), "two packed");
  await sleep(1100);
  game.say("six");
  Deno.utimeSync(join(game.root, EDITED), 1e9, 1e9);
  assert.equal(await game.start(), "six packed");
  assert.equal(readdirSync(join(game.root, ".pack")).length, files);
});

Deno.test("a copy of a packed game runs its own code", async () => {
  using game = copyOfGame();
  game.say("one");
  await game.start();
  using copy = copyOfGame({ from: game.root, paths: [...PACKAGE.files, ".pack"] });
  copy.say("two");
  assert.equal(await copy.start(), "two packed");
});

Deno.test("a game that npm has installed is packed inside its own folder", async () => {
  using game = copyOfGame({ under: "node_modules/windfall" });
  game.say("one");
  assert.equal(await game.start(), "one packed");
  assert.deepEqual(readdirSync(join(game.folder, "node_modules")), ["windfall"]);
});

Deno.test("a game that is started through a link follows its edits too", async () => {
  using game = copyOfGame();
  const link = join(game.folder, "link");
  Deno.symlinkSync(game.root, link, { type: "junction" });
  for (const word of ["one", "three"]) {
    game.say(word);
    assert.equal(await game.start(link), `${word} packed`);
  }
});

Deno.test("several first starts at once all run, and a damaged pack is made again", async () => {
  using game = copyOfGame();
  game.say("one");
  assert.deepEqual(await Promise.all([game.start(), game.start(), game.start()]), Array(3).fill("one packed"));
  Deno.writeTextFileSync(join(game.root, ".pack/manifest.json"), '{"root":');
  assert.equal(await game.start(), "one packed");
  const pack = join(game.root, ".pack"), files = readdirSync(pack).sort();
  Deno.removeSync(join(pack, files.find((name) => name.startsWith("run_app"))!));
  assert.equal(await game.start(), "one packed");
  assert.deepEqual(readdirSync(pack).sort(), files);
});

Deno.test("where the pack cannot be written or built, the source runs, and never an old pack", async () => {
  using game = copyOfGame();
  game.say("one");
  Deno.writeTextFileSync(join(game.root, ".pack"), "");
  assert.equal(await game.start(), `one /${EDITED}`);

  Deno.removeSync(join(game.root, ".pack"));
  assert.equal(await game.start(), "one packed");
  game.say("two");
  Deno.writeTextFileSync(join(game.root, "src/platform/desktop/pack/build.ts"), "throw new Error();");
  assert.equal(await game.start(), `two /${EDITED}`);
});

Deno.test("a module with eager functions does what it did", async () => {
  const eager = withEagerFunctions(`
    export const early = ["é", once(), once(), [...pair()], await later(), later.name];
    function once() { once = () => 2; return 1; }
    function* pair() { yield* [3, 4]; }
    async function later() { return 5; }`);
  assert.equal(eager.match(/= \((async )?function/g)?.length, 3);
  const { early } = await import(`data:text/javascript,${encodeURIComponent(eager)}`);
  assert.deepEqual(early, ["é", 1, 2, [3, 4], 5, "later"]);
});
