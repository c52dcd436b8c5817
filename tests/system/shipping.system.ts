import assert from "node:assert/strict";
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { cpSync, existsSync, globSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import CONFIG from "../../deno.json" with { type: "json" };
import PACKAGE from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/ship/contents.ts";
import { iconFile } from "../../scripts/ship/icon.ts";
import { npmNotices } from "../../scripts/ship/npm_notices.ts";
import { startFlags } from "../../scripts/ship/start_flags.mjs";
import { FONT_FILES } from "../../src/platform/shared/fonts/families.ts";
import { type Desktop, openDesktop, until } from "./support/desktop.ts";
import { embeddedFiles, isEmbedded } from "./support/embedded_files.ts";
import { serve } from "./support/server.ts";
import { startPostgres, startRedis } from "./support/stores.ts";

type Env = Record<string, string>;

const GAME = { mode: "fruit", seed: 7, players: [{ inputs: [[10, "hard"]] }] };
const NPM_PACKAGES = Object.entries(CONFIG.imports).filter(([, from]) => from.startsWith("npm:")).map(([name]) => name);
const TYPES = NPM_PACKAGES.filter((name) => name.startsWith("@types/"));
const TOOLS = [...TYPES, "@expo-google-fonts/nunito", "fast-check", "msdfgen-wasm", "playwright-core"];
/** These make or are inside the browser's files, which a binary holds ready made. */
const FOR_BROWSERS = ["rolldown", "idb"];
/** A download of 72 MB unpacks to 168, so with no more than this it is within 80, however badly the rest packs. */
const MOST_UNPACKED_BYTES = 176e6;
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

function bytesIn(folder: string): number {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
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

Deno.test("the icon and the npm notices are what `deno task refresh-shipping` would write", async () => {
  assert.ok(readFileSync(join(ROOT, "src/assets/icon.ico")).equals(iconFile()), "the icon is out of date");
  assert.equal(readFileSync(join(ROOT, "src/assets/licences/npm.txt"), "utf8"), await npmNotices());
});

Deno.test("licences prints a notice for each part that is bundled", () => {
  const printed = succeed([Deno.execPath(), "task", "start", "licences"], clone);
  const sound = CONFIG.imports["node-web-audio-api"].slice("npm:".length).replace("@", " ");
  const native = ["HarfBuzz", "Deno", "V8", "dwm", "GLFW", `Rust crates inside ${sound}`];
  const packages = NPM_PACKAGES.filter((name) => !TOOLS.includes(name)).map((name) => `${name} `);
  for (const part of ["Nunito", ...native, ...packages]) assert.ok(printed.includes(`== ${part}`), part);
  for (const [, name] of printed.matchAll(/the (\w+ (?:Public )?License[ \d.]*),? given below/g)) {
    assert.ok(printed.includes(`== ${name.trim()} ==`), name);
  }
  // Its package's licence file names only Google.
  assert.match(printed, /^== @fontsource-variable\/source-sans-3 .*\n\n.*Adobe/m);
});

Deno.test("make builds FruitTetris with every module, worker, shader, puzzle and asset inside", () => {
  const embedded = embeddedFiles(makeOnce());
  assert.ok(existsSync(join(clone, "FruitTetris")));
  const sources = filesIn(clone, "src/**/*.ts").filter((path) =>
    !/platform.(web|site.bundle|desktop.pack.(build|eager))/.test(path)
  ).map((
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
  assert.ok(data.includes("src/text/translations/ja.ftl"));
  assert.deepEqual([...modules, ...data].filter((path) => !isEmbedded(embedded, path)), []);
  assert.ok(!isEmbedded(embedded, "src/assets/icon.ico"));
});

Deno.test("the binary has the game's npm packages, and none of the tools", () => {
  const listed = embeddedFiles(makeOnce()).join("\n");
  for (const name of NPM_PACKAGES) {
    assert.equal(listed.includes(`/${name}/`), ![...TOOLS, ...FOR_BROWSERS].includes(name), name);
  }
  // No import leads to a font's file, so its package must be there whole.
  for (const { specifier } of FONT_FILES) assert.ok(listed.includes(specifier.replace(/files\/.*/, "*")), specifier);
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
  await using postgres = await startPostgres(), redis = await startRedis();
  const stores = ["--database", await postgres.newDatabase(), "--cluster", redis.url];
  await using server = await serve(stores, ["env", `DENO_DIR=${env.DENO_DIR}`, windfall]);
  await server.newRoom();
  const page = (await server.ask("/", { headers: { "accept-language": "ja" } })).body;
  assert.match(page, /<html lang="ja">/);
  for (const path of [page.match(/assets\/main-\w+\.js/)[0], `fonts/${FONT_FILES[0].name}`, "licences.txt"]) {
    assert.equal((await server.ask(`/${path}`)).status, 200, path);
  }
  server.kill("SIGTERM");
  assert.equal((await server.ended).status, 0);
}

const DENO_DIR = join(scratch, "deno"), NPM_CACHE = ["--cache", join(scratch, "npm")];

function install(name: string, source: string): { windfall: string; home: string } {
  const prefix = join(scratch, name), flags = ["--global", "--ignore-scripts", "--no-audit", ...NPM_CACHE];
  succeed(["npm", "install", ...flags, "--prefix", prefix, source], scratch);
  return { windfall: join(prefix, "bin/windfall"), home: join(prefix, "lib/node_modules/windfall") };
}

/** An install with all of these, and no other, does what any other such install does. */
function assertWhole(home: string): void {
  const ownFiles = (folder: string): string[] => filesIn(folder, "**").filter((path) => !/^node_modules/.test(path));
  const listed = (path: string): boolean => PACKAGE.files.some((entry) => `${path}/`.startsWith(`${entry}/`));
  assert.deepEqual(ownFiles(home).sort(), ["package.json", ...ownFiles(clone).filter(listed)].sort());
}

Deno.test("installed from a tarball, it plays and serves from any folder and reads only its own files", async () => {
  succeed(["npm", "pack", ...NPM_CACHE, "--pack-destination", scratch], clone);
  const { windfall, home } = install("tarball", join(scratch, `windfall-${PACKAGE.version}.tgz`));
  assertWhole(home);
  const cwd = join(scratch, "a player"), audit = join(scratch, "audit");
  const stamps = (): string[] => filesIn(home, "**").map((path) => `${path} ${statSync(join(home, path)).mtimeMs}`);
  const installed = stamps();
  Deno.mkdirSync(cwd);
  writeFileSync(join(cwd, "my game.json"), JSON.stringify(GAME));
  // Neither another project's config nor another launcher's INIT_CWD may count.
  writeFileSync(join(cwd, "deno.json"), "not JSON");
  const env = { DENO_DIR, INIT_CWD: ROOT };

  const isFirstStart = !existsSync(DENO_DIR);
  assert.equal(succeed([windfall, "--version"], cwd, env).includes("downloading"), isFirstStart);
  assert.ok(bytesIn(join(DENO_DIR, "npm")) < MOST_UNPACKED_BYTES, "the first start may download over 80 MB");
  assert.doesNotMatch(succeed([windfall, "--version"], cwd, env), /downloading/);
  assert.equal(JSON.parse(succeed([windfall, "run", "my game.json"], cwd, env)).players[0].pieces, 1);
  assert.equal(run([windfall, "run", "absent.json"], cwd, env).status, 2);
  const withItself = ["bot", "--mode", "zen", "--pieces", "3", "--engine", `'${windfall}' tbp`];
  assert.equal(JSON.parse(succeed([windfall, ...withItself], cwd, env)).players[0].pieces, 3);
  await using desktop = await openDesktop();
  await assertPlays(desktop, windfall, cwd, { ...env, DENO_AUDIT_PERMISSIONS: audit });
  assert.doesNotMatch(Deno.readTextFileSync(audit), /"permission":"net"/, "a local game opens no socket");
  assert.doesNotMatch(Deno.readTextFileSync(audit), /\.woff2/, "a game in English reads no font");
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
});

Deno.test("installed from a git URL, it has the same files, and starts", () => {
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const noSettings = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  for (const step of [["init"], ["add", "."], ["commit", "-m", "All"]]) succeed([...git, ...step], clone, noSettings);
  const { windfall, home } = install("git", `git+file://${clone}`);
  assertWhole(home);
  assert.match(succeed([windfall, "--version"], scratch, { DENO_DIR }), /^windfall \d/m);
});
