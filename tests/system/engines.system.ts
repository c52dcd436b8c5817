/** Real engine processes, started with the game's own permissions. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { namedEngine } from "../../src/cli/bot_engine.ts";
import { differences } from "../../src/match/verify.ts";
import { BadInput } from "../../src/record/bad_input.ts";
import { readGame, readGames } from "../../src/record/read.ts";
import { openDesktop, until } from "./support/desktop.ts";
import { openGame, ROOT } from "./support/game_window.ts";
import { testOnLinux } from "./support/linux.ts";
import { botIn, launch, RUN, scratchFolder, serve, WINDFALL } from "./support/server.ts";

const OWN_ENGINE = [...WINDFALL, "tbp"].map((word) => `"${word}"`).join(" ");
const VERSUS = ["--mode", "versus", "--set", "rules=modern"];
const GREETING = `echo '{"type":"info"}'; echo '{"type":"ready"}'`;

const bot = (...flags: string[]) => launch([...WINDFALL, "bot", ...flags]);

/** A command whose shell and a child of it both ignore every polite request to go. */
function stubborn(folder: string, then: string) {
  const file = join(folder, "pids");
  const pids = () => existsSync(file) && readFileSync(file, "utf8").match(/^(\d+) (\d+)\n/)?.slice(1);
  const isRunning = (pid: string) =>
    /^[^Z]/.test(spawnSync("cut", ["-d ", "-f3", `/proc/${pid}/stat`], { encoding: "utf8" }).stdout);
  return {
    command: `trap '' TERM HUP INT; sleep 100 & echo $$ $! > '${file}'; ${then}; wait`,
    started: () => until("the engine to start", () => (pids() || undefined)?.every(isRunning)),
    gone: () => until("the engine to go", () => (pids() as string[]).every((pid) => !isRunning(pid))),
  };
}

testOnLinux("bot --engine plays by Windfall's own tbp, records a true game, and leaves no process", async () => {
  using folder = scratchFolder();
  const path = join(folder.path, "game.json"), engine = stubborn(folder.path, OWN_ENGINE);
  const flags = [...VERSUS, "--strength", "3", "--pieces", "4", "--record", path];
  const { status, lines, errors } = await bot(...flags, "--engine", engine.command, "--think", "0").ended;
  assert.deepEqual([status, errors], [0, []]);
  assert(JSON.parse(lines[0]).players.every(({ pieces }: { pieces: number }) => pieces >= 3));
  const [game] = readGames(readFileSync(path));
  assert.deepEqual(differences(game, game.result!), []);
  await engine.gone();
});

Deno.test("tbp names a bad line, goes on, and exits 2 unless it is told to quit", async () => {
  for (const [last, expected] of [["", 2], ['{"type":"quit"}', 0]] as const) {
    const { child, ended } = launch([...WINDFALL, "tbp"]);
    child.stdin.end(`hello\r\n{"type":"rules"}\r\n${last}`);
    const { status, lines, errors } = await ended;
    assert.deepEqual([status, lines.map((line) => JSON.parse(line).type)], [expected, ["info", "ready"]]);
    assert.deepEqual(errors, ['windfall: standard input, line 1: "hello" is not a JSON object with a "type"']);
  }
});

testOnLinux("an engine that dies or floods forfeits in one line, and the match has its winner", async () => {
  const faults: [string, RegExp][] = [
    [`${GREETING}; printf 'error: \\033[31mno weights\\n  at main\\n' >&2; exit 3`, /status 3: "error: no weights"$/],
    ["cat /dev/zero", /a line is longer than 1 MiB$/],
  ];
  for (const [command, cause] of faults) {
    const { status, lines, errors } = await bot(...VERSUS, "--engine", command).ended;
    assert.deepEqual([status, JSON.parse(lines[0]).winner, errors.length], [0, 1, 1]);
    assert.match(errors[0], /^windfall: the engine in seat 0 forfeits: /);
    assert.match(errors[0], cause);
  }
});

testOnLinux("a command that cannot be run, and rules that cannot be told, are bad input", async () => {
  const refusals: [string[], RegExp][] = [
    [["bot", ...VERSUS, "--engine", "./no-such-bot"], /--engine: it could not be started: .*no-such-bot/],
    [["bot", "--mode", "sprint", "--set", "width=4", "--engine", "true"], /cannot describe width=4; allowed: width=10/],
    [["--mode", "versus", "--engine", "true"], /only modern rules/],
  ];
  for (const [args, words] of refusals) {
    const { status, lines, errors } = await launch([...WINDFALL, ...args]).ended;
    assert.deepEqual([status, lines, errors.length], [2, [], 1]);
    assert.match(errors[0], words);
  }
});

testOnLinux("a command that cannot be run is bad input in a room too", async () => {
  const engine = namedEngine({ flags: { engine: ["./no-such-bot"] }, operands: [] }), game = readGame({ mode: "zen" });
  engine.sit(game, { seat: 0, strength: 5 });
  const refusal = await until("the refusal", () => {
    try {
      engine.check(game);
    } catch (error) {
      return error;
    }
  });
  await engine.standUp();
  assert(refusal instanceof BadInput && /^--engine: it could not be started/.test(refusal.message));
});

testOnLinux("no process of an engine outlives a game that is killed", async () => {
  using folder = scratchFolder();
  const engine = stubborn(folder.path, GREETING);
  await using game = bot("--mode", "zen", "--engine", engine.command);
  await engine.started();
  game.kill("SIGKILL");
  await engine.gone();
});

testOnLinux("in the window an engine plays, and goes with the game", async () => {
  await using desktop = await openDesktop();
  const engine = stubborn(desktop.folder, OWN_ENGINE),
    game = await openGame(desktop, ...VERSUS, "--engine", engine.command);
  await until("the engine's pieces", () => {
    desktop.xdotool("key", "p", "p"); // A pause stores the game.
    return (game.stored()?.state.players[1].pieces ?? 0) > 1;
  });
  await game.quit();
  await engine.gone();
});

testOnLinux("an engine leaves a room whose rules it cannot be told, and the server can run no program", async () => {
  const spy = 'addEventListener("unload", () => console.error(Deno.permissions.querySync({ name: "run" }).state))';
  await using server = await serve([], [
    ...RUN,
    `--preload=data:text/javascript;base64,${btoa(spy)}`,
    join(ROOT, "main.ts"),
  ]);
  const { status, errors } = await botIn((await server.newRoom()).link, "--engine", "true").ended;
  assert.equal(status, 2);
  assert.match(errors.join(), /only modern rules/);
  server.kill("SIGTERM");
  assert.deepEqual([...new Set((await server.ended).errors)], ["prompt"]);
});

Deno.test("only an engine, and the game's own packing, can run a program", () => {
  const runners = globSync("src/**/*.ts", { cwd: ROOT })
    .filter((path) => /child_process|Deno\.(Command|run|spawn)/.test(readFileSync(join(ROOT, path), "utf8")));
  assert.deepEqual(runners.sort(), [join("src/platform/desktop/pack/packed.ts"), join("src/platform/tbp/program.ts")]);
});
