import assert from "node:assert/strict";
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { cpSync, existsSync, globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import CONFIG from "../../deno.json" with { type: "json" };
import PACKAGE from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/ship/contents.ts";
import { iconFile } from "../../scripts/ship/icon.ts";
import { npmNotices } from "../../scripts/ship/npm_notices.ts";
import { startFlags } from "../../scripts/ship/start_flags.mjs";
import { type Desktop, openDesktop, until } from "./support/desktop.ts";
import { embeddedFiles, isEmbedded } from "./support/embedded_files.ts";
import { serve } from "./support/server.ts";

type Env = Record<string, string>;

const GAME = { mode: "fruit", seed: 7, players: [{ inputs: [[10, "hard"]] }] };
const TOOLS = ["@expo-google-fonts/nunito", "@types/node", "@types/pg", "@types/ws", "fast-check", "msdfgen-wasm"];
/** These make, test or are inside the browser's files, which a binary holds ready made. */
const FOR_BROWSERS = ["rolldown", "playwright-core", "idb"];
/** The real runtime is a download. With this stand-in all is resolved and embedded, but the result does not run. */
const STAND_IN = { DENORT_BIN: Deno.execPath() };

/** A copy of the checkout as it stands, in a repository of its own, so that nothing here writes to the real one. */
const scratch = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "windfall-shipping-" }));
const clone = join(scratch, "clone");
addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));
for (const path of [...PACKAGE.files, "package.json", "Makefile", "scripts", ".gitignore"]) {
  cpSync(join(ROOT, path), join(clone, path), { recursive: true });
}

function run([program, ...args]: string[], cwd: string, env: Env = {}): SpawnSyncReturns<string> {
  return spawnSync(program, args, { cwd, env: { ...Deno.env.toObject(), NO_COLOR: "1", ...env }, encoding: "utf8" });
}

function succeed(command: string[], cwd: string, env?: Env): string {
  const { status, stdout, stderr, error } = run(command, cwd, env);
  assert.equal(status, 0, `${command.join(" ")}: ${error ?? stderr}`);
  return stdout + stderr;
}

function filesIn(folder: string, pattern: string): string[] {
  return globSync(pattern, { cwd: folder }).filter((path) => statSync(join(folder, path)).isFile());
}

let made: string | undefined;

function makeOnce(): string {
  return made ??= succeed(["make"], clone, STAND_IN);
}

Deno.test("package.json has the game's version, and pins the Deno that the tests run on", () => {
  assert.equal(PACKAGE.version, CONFIG.version);
  assert.equal(PACKAGE.peerDependencies.deno, Deno.version.deno);
});

Deno.test("package.json gives Deno nothing to install in the checkout", () => {
  // As a plain dependency, npm's deno would be downloaded and would replace the real one in every task.
  assert.deepEqual(Object.keys(PACKAGE).filter((key) => /^(devD|d)ependencies$/.test(key)), []);
  assert.match(succeed([Deno.execPath(), "task", "start", "--version"], clone), /^windfall \d/m);
  assert.ok(!existsSync(join(clone, "node_modules")));
});

Deno.test("the game is given each permission that it uses, and no other", () => {
  assert.doesNotMatch(CONFIG.tasks.start, / -[A-Z]/);
  const allowed = startFlags(CONFIG).filter((flag) => flag.startsWith("--allow-"));
  assert.deepEqual(
    allowed.sort(),
    ["env", "ffi", "net", "read", "run", "sys", "write"].map((name) => `--allow-${name}`),
  );
});

Deno.test("the icon and the npm notices are what `deno task refresh-shipping` would write", () => {
  assert.ok(readFileSync(join(ROOT, "src/assets/icon.ico")).equals(iconFile()), "the icon is out of date");
  assert.equal(readFileSync(join(ROOT, "src/assets/licences/npm.txt"), "utf8"), npmNotices());
});

Deno.test("licences prints a notice for each part that is bundled", () => {
  const printed = succeed([Deno.execPath(), "task", "start", "licences"], clone);
  const sound = CONFIG.imports["node-web-audio-api"].slice("npm:".length).replace("@", " ");
  for (
    const part of [
      "Nunito",
      "@fontsource-variable/noto-sans-jp",
      "HarfBuzz",
      "Deno",
      "V8",
      "dwm",
      "GLFW",
      sound,
      `Rust crates inside ${sound}`,
    ]
  ) {
    assert.ok(printed.includes(`== ${part}`), part);
  }
});

Deno.test("make builds FruitTetris with every module, worker, shader, puzzle and asset inside", () => {
  const embedded = embeddedFiles(makeOnce());
  assert.ok(existsSync(join(clone, "FruitTetris")));
  const sources = filesIn(clone, "src/**/*.ts").filter((path) => !/platform.(web|site.bundle)/.test(path)).map((
    path,
  ) => ({
    path,
    text: readFileSync(join(clone, path), "utf8"),
  }));
  const modules = sources.filter(({ text }) => /^(export|import) (?!type|interface)/m.test(text)).map(({ path }) =>
    path
  );
  const data = filesIn(clone, "{src,shaders}/**")
    .filter((path) => !path.endsWith(".ts") && sources.some(({ text }) => text.includes(`/${basename(path)}"`)));
  assert.ok(data.includes("src/assets/atlas.pam") && modules.includes("src/platform/desktop/bot_worker.ts"));
  assert.deepEqual([...modules, ...data].filter((path) => !isEmbedded(embedded, path)), []);
  assert.ok(!isEmbedded(embedded, "src/assets/icon.ico"));
});

Deno.test("the binary has the game's npm packages, and none of the tools", () => {
  const listed = embeddedFiles(makeOnce()).join("\n");
  for (const [name, specifier] of Object.entries(CONFIG.imports)) {
    if (specifier.startsWith("npm:")) {
      assert.equal(listed.includes(`/${name}/`), ![...TOOLS, ...FOR_BROWSERS].includes(name), name);
    }
  }
});

Deno.test("a build says so exactly when dwm is not inside", () => {
  assert.equal(/dwm is NOT in this binary/.test(makeOnce()), /^Remote modules: \d+B$/m.test(makeOnce()));
});

Deno.test("a build is refused for an unknown target, and for a dynamic import that leads nowhere", () => {
  const compile = [Deno.execPath(), "task", "--quiet", "compile"];
  const unknown = run([...compile, "--target", "amiga"], clone, STAND_IN);
  assert.equal(unknown.status, 2);
  assert.match(unknown.stderr, /^windfall: .*"amiga".*\n$/);

  const broken = join(scratch, "broken");
  cpSync(clone, broken, { recursive: true, filter: (path) => !/FruitTetris$|cli\/perft\.ts$/.test(path) });
  const { status, stderr } = run(compile, broken, STAND_IN);
  assert.equal(status, 1);
  assert.match(stderr, /^windfall: .*perft\.ts/m);
});

/** What Deno's own record of permission checks shows to have been read. */
function pathsRead(auditFile: string, cwd: string): string[] {
  const checks = Deno.readTextFileSync(auditFile).trim().split("\n").map((line) => JSON.parse(line));
  return checks.filter(({ permission, value }) => permission === "read" && value).map(({ value }) =>
    value.startsWith("file:") ? fileURLToPath(value) : resolve(cwd, value)
  );
}

async function assertPlays(desktop: Desktop, windfall: string, cwd: string, env: Env): Promise<void> {
  const game = desktop.launch([windfall, "play", "my game.json", "--data-dir", "data"], { cwd, env });
  await desktop.waitForWindow();
  desktop.xdotool("key", "space", "q");
  const ended: Deno.CommandStatus[] = [];
  game.status.then((status) => ended.push(status));
  assert.equal((await until("Q to end the game", () => ended[0])).code, 0);
  assert.notDeepEqual(filesIn(join(cwd, "data"), "**"), []);
}

async function assertPassesOnSignals(desktop: Desktop, windfall: string, cwd: string, env: Env): Promise<void> {
  const launcher = desktop.launch([windfall, "run", "-"], { cwd, env, stdin: "piped" });
  const children = `/proc/${launcher.pid}/task/${launcher.pid}/children`;
  const game = await until("Deno to start", () => {
    const pid = Deno.readTextFileSync(children).trim();
    // Until the launcher catches SIGHUP, the lowest bit, it has not begun to listen.
    return /^SigCgt:.*[13579bdf]$/m.test(Deno.readTextFileSync(`/proc/${launcher.pid}/status`)) && pid;
  });
  launcher.kill("SIGHUP");
  assert.equal((await launcher.status).signal, "SIGHUP");
  assert.ok(!existsSync(`/proc/${game}`));
  await launcher.stdin.close();
}

async function assertServes(windfall: string, env: Env): Promise<void> {
  await using server = await serve([], ["env", `DENO_DIR=${env.DENO_DIR}`, windfall]);
  await server.newRoom();
  const [script] = (await server.ask("/")).body.match(/assets\/main-\w+\.js/);
  assert.equal((await server.ask(`/${script}`)).status, 200);
  server.kill("SIGTERM");
  assert.equal((await server.ended).status, 0);
}

async function assertInstallWorks(name: string, source: string): Promise<void> {
  const prefix = join(scratch, name), cwd = join(scratch, `${name} player`), audit = join(scratch, `${name}.audit`);
  const npm = ["npm", "install", "--global", "--ignore-scripts", "--no-audit", "--cache", join(scratch, "npm")];
  succeed([...npm, "--prefix", prefix, source], scratch);
  const windfall = join(prefix, "bin/windfall"), home = join(prefix, "lib/node_modules/windfall");
  const stamps = (): string[] => filesIn(home, "**").map((path) => `${path} ${statSync(join(home, path)).mtimeMs}`);
  const installed = stamps();
  Deno.mkdirSync(cwd);
  writeFileSync(join(cwd, "my game.json"), JSON.stringify(GAME));
  // Neither another project's config nor another launcher's INIT_CWD may count.
  writeFileSync(join(cwd, "deno.json"), "not JSON");
  const env = { DENO_DIR: join(scratch, "deno"), INIT_CWD: ROOT };

  const isFirstStart = !existsSync(env.DENO_DIR);
  assert.equal(succeed([windfall, "--version"], cwd, env).includes("downloading"), isFirstStart);
  assert.equal(JSON.parse(succeed([windfall, "run", "my game.json"], cwd, env)).players[0].pieces, 1);
  assert.equal(run([windfall, "run", "absent.json"], cwd, env).status, 2);
  const withItself = ["bot", "--mode", "zen", "--pieces", "3", "--engine", `'${windfall}' tbp`];
  assert.equal(JSON.parse(succeed([windfall, ...withItself], cwd, env)).players[0].pieces, 3);
  await using desktop = await openDesktop();
  await assertPlays(desktop, windfall, cwd, { ...env, DENO_AUDIT_PERMISSIONS: audit });
  assert.doesNotMatch(Deno.readTextFileSync(audit), /"permission":"net"/, "a local game opens no socket");
  await assertPassesOnSignals(desktop, windfall, cwd, env);
  await assertServes(windfall, env);
  assert.deepEqual(stamps(), installed);

  const read = pathsRead(audit, cwd), embedded = embeddedFiles(makeOnce());
  const readIn = (folder: string): string[] =>
    read.map((path) => relative(folder, path)).filter((path) => path && !path.startsWith(".."));
  assert.ok(readIn(home).includes("src/assets/atlas.pam"));
  assert.deepEqual(readIn(home).filter((path) => !isEmbedded(embedded, path)), []);
  assert.deepEqual([...readIn(ROOT), ...readIn(clone)], []);
  assert.deepEqual(readIn(cwd).filter((path) => !/^(my game\.json|data)(\/|$)/.test(path)), []);
}

Deno.test("installed from a tarball, it plays from any folder and reads only its own files", async () => {
  succeed(["npm", "pack", "--cache", join(scratch, "npm"), "--pack-destination", scratch], clone);
  await assertInstallWorks("tarball", join(scratch, `windfall-${PACKAGE.version}.tgz`));
});

Deno.test("installed from a git URL, it plays from any folder and reads only its own files", async () => {
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const noSettings = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  for (const step of [["init"], ["add", "."], ["commit", "-m", "All"]]) succeed([...git, ...step], clone, noSettings);
  await assertInstallWorks("git", `git+file://${clone}`);
});
