/** The commands that need no window, run as real processes. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import CONFIG from "../../deno.json" with { type: "json" };
import { MODES } from "../../src/modes/list.ts";
import { loadPosition } from "../../src/cli/game_file.ts";
import { PUZZLES } from "../../src/record/puzzle_list.ts";
import RECORDED from "../games/fruit.json" with { type: "json" };
import { solo, stateAt, taps } from "../support/games.ts";
import { RECORDED_GAMES } from "../support/recorded_games.ts";

const ROOT = resolve(import.meta.dirname!, "../..");
const GAME = solo("classic", { seed: 4, inputs: taps("left hard", 10, 10) });
const STATE_LINE = `${JSON.stringify(stateAt(GAME))}\n`;
const LIMIT_BYTES = 32 * 1024 * 1024;

interface Ran {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

interface Launch {
  readonly cwd?: string;
  readonly input?: string;
  readonly env?: Record<string, string>;
}

/** With no display, so that a command which reaches for a window fails. */
function deno(args: string[], { cwd = ROOT, input = "", env }: Launch): Ran {
  const { DISPLAY: _x11, WAYLAND_DISPLAY: _wayland, INIT_CWD: _typedIn, ...inherited } = Deno.env.toObject();
  const { status, stdout, stderr } = spawnSync(Deno.execPath(), args, {
    cwd,
    input,
    env: { ...inherited, ...env },
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

function windfall(args: string[], launch: Launch = {}): Ran {
  return deno(["run", "--quiet", "-A", join(ROOT, "main.ts"), ...args], launch);
}

function assertPrints(ran: Ran, stdout: string): void {
  assert.deepEqual(ran, { status: 0, stdout, stderr: "" });
}

function assertRefused({ status, stdout, stderr }: Ran, message: RegExp): void {
  assert.match(stderr, /^windfall: .*\n$/);
  assert.match(stderr, message);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
}

function testInFolder(name: string, files: Record<string, string>, run: (cwd: string) => void): void {
  Deno.test(name, () => {
    const folder = Deno.makeTempDirSync();
    try {
      for (const [file, text] of Object.entries(files)) Deno.writeTextFileSync(join(folder, file), text);
      run(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

testInFolder("a path is relative to where the command was typed", { "my game.json": JSON.stringify(GAME) }, (cwd) => {
  assertPrints(windfall(["run", "my game.json"], { cwd }), STATE_LINE);
  assertPrints(
    deno(["task", "--quiet", "--config", join(ROOT, "deno.json"), "start", "run", "my game.json"], { cwd }),
    STATE_LINE,
  );
  // Left behind by some other launcher.
  assertPrints(windfall(["run", "my game.json"], { cwd, env: { INIT_CWD: ROOT } }), STATE_LINE);
});

Deno.test("run - reads standard input, and prints one line for each game of an array", () => {
  const other = { mode: "can", until: 300 };
  assertPrints(
    windfall(["run", "-"], { input: JSON.stringify([GAME, other]) }),
    `${STATE_LINE}${JSON.stringify(stateAt(other))}\n`,
  );
});

testInFolder("one bad game stops an array before anything is printed", {
  "games.json": JSON.stringify([GAME, { mode: "box", options: { size: 2 } }]),
}, (cwd) => {
  assertRefused(windfall(["run", "games.json"], { cwd }), /games\.json: game 2: options: size: .* from 3 to 10, not 2/);
});

testInFolder("a file that cannot be read is named in one line", { "picture.png": "\x89PNG\r\n\x1b[2J" }, (cwd) => {
  assertRefused(windfall(["run", "no\nsuch.json"], { cwd }), /no such\.json: cannot be read: (no such file|.*name)/);
  // Windows has reasons of its own for not reading a folder.
  const folder = Deno.build.os === "windows" ? /\.: cannot be read: / : /\.: cannot be read: it is a folder/;
  assertRefused(windfall(["run", "."], { cwd }), folder);
  assertRefused(windfall(["run", "picture.png"], { cwd }), /picture\.png: is not valid JSON[^\p{Cc}]*\n$/u);
  assertRefused(windfall(["run", "-"]), /standard input: is empty/);
});

testInFolder(
  "32 MiB is read and one byte more is refused",
  { "big.json": JSON.stringify(GAME).padEnd(LIMIT_BYTES) },
  (cwd) => {
    assertPrints(windfall(["run", "big.json"], { cwd }), STATE_LINE);
    Deno.writeTextFileSync(join(cwd, "big.json"), " ", { append: true });
    assertRefused(windfall(["run", "big.json"], { cwd }), /big\.json: .* 32 MiB/);
    assertRefused(windfall(["run", "-"], { input: " ".repeat(LIMIT_BYTES + 1) }), /standard input: .* 32 MiB/);
  },
);

testInFolder("verify exits 0 for a true result, 1 with what differs for a false one, and 2 for none", {
  "true.json": JSON.stringify(RECORDED),
  "false.json": JSON.stringify([RECORDED, { ...RECORDED, result: { ...RECORDED.result, ms: 5 } }]),
  "none.json": JSON.stringify([RECORDED, GAME]),
  "empty.json": "[]",
}, (cwd) => {
  assertPrints(windfall(["verify", "true.json"], { cwd }), "true.json: verified\n");
  assert.deepEqual(windfall(["verify", "false.json"], { cwd }), {
    status: 1,
    stdout: "false.json: game 1: verified\n",
    stderr: `windfall: false.json: game 2: ms is recorded as 5 but plays as ${RECORDED.result.ms}\n`,
  });
  assertRefused(windfall(["verify", "none.json"], { cwd }), /none\.json: game 2: result: is required/);
  assertRefused(windfall(["verify", "empty.json"], { cwd }), /empty\.json: holds no games/);
});

Deno.test("a position to play is a game file or a fumen, bare or inside any text", async () => {
  assert.equal((await loadPosition(join(ROOT, "tests/games/fruit.json"))).game.mode.id, "fruit");
  for (const operand of ["v115@vhAAgH", "https://example.org/?v115%40vhAAgH", "Setup: `v115@vhAAgH` try this"]) {
    assert.equal((await loadPosition(operand)).game.mode.id, "marathon");
  }
  await assert.rejects(loadPosition("v115@vh"), /: fumen "v115@vh": is cut short or damaged/);
  await assert.rejects(loadPosition("v115@vh.json"), /no such file/);
});

Deno.test("convert prints each fumen in a text or a file as a game file, and those as fumens again", () => {
  const cwd = Deno.makeTempDirSync(), fumens = ["v115@9gI8AeI8AeI8AeI8KeAgH", "v115@vhAAgH"];
  const { stdout } = windfall(["convert", `First \`${fumens[0]}\`, and then ${fumens[1]} try this`]);
  const players = stdout.trim().split("\n").map((line) => JSON.parse(line).players);
  assert.deepEqual(players, [[{ board: Array(4).fill("#########."), queue: [] }], [{ board: [], queue: [] }]]);
  Deno.writeTextFileSync(join(cwd, "games.txt"), stdout);
  assert.equal(windfall(["convert", "games.txt"], { cwd }).stdout, `${fumens.join("\n")}\n`);

  assertRefused(windfall(["convert", `${fumens[0]} v115@vh`]), /fumen 2: is cut short or damaged/);
  assertRefused(windfall(["convert", '{"mode": "box"}']), /is in 3D; a fumen holds only a flat board/);
  assertRefused(windfall(["play", join(ROOT, "tests/games/fruit.json"), "--seed", "987"]), /--seed: .* has inputs/);
  Deno.removeSync(cwd, { recursive: true });
});

Deno.test("every file among the puzzles and the recorded games is in its list", () => {
  const namesIn = (folder: string): string[] =>
    [...Deno.readDirSync(join(ROOT, folder))].map(({ name }) => name.replace(/\.json$/, "")).sort();
  assert.deepEqual(namesIn("src/assets/puzzles"), PUZZLES.map(({ id }) => id).sort());
  assert.deepEqual(namesIn("tests/games"), RECORDED_GAMES.map(({ name }) => name).sort());
});

Deno.test("modes lists every mode with its options and their ranges, as text or JSON", () => {
  const { stdout } = windfall(["modes"]);
  for (const { id } of MODES) assert.match(stdout, new RegExp(`^${id} `, "m"));
  assert.match(stdout, /size=5 .* 3 to 10/);
  const listed: { id: string; options: Record<string, { min: number; max: number }> }[] = JSON.parse(
    windfall(["modes", "--json"]).stdout,
  );
  assert.deepEqual(
    listed.map(({ id, options: { level } }) => [id, level.min, level.max]),
    MODES.map(({ id }) => [id, 1, 20]),
  );
});

Deno.test("--help and --version print and succeed, also after a command", () => {
  const help = windfall(["--help"]);
  for (const word of ["windfall run FILE", "windfall modes", "--mode", "--set", "--seed", "--window"]) {
    assert.ok(help.stdout.includes(word), word);
  }
  assertPrints(windfall(["run", "-h"]), help.stdout);
  assertPrints(windfall(["--version"]), `windfall ${CONFIG.version}\n`);
});

Deno.test("a bad command or flag gets one line that says what is allowed, before any window is tried", () => {
  const cases: [string, RegExp][] = [
    ["rnu x", /unknown command "rnu" \(did you mean "run"\?\)/],
    ["run", /FILE is missing; usage: windfall run FILE/],
    ["run a b", /unexpected "b"/],
    ["run a --seed 1", /--seed: not for "windfall run"; allowed: /],
    ["--mdoe fruit", /unknown flag "--mdoe" \(did you mean "--mode"\?\)/],
    ["--mode", /--mode: needs a value/],
    ["--mode friut", /--mode: unknown mode "friut" .* allowed: fruit, /],
    ["--set level=2", /--set: needs --mode/],
    ["--mode box --set size", /--set: must be KEY=VALUE/],
    ["--mode box --set size=11", /--set: size: .* from 3 to 10, not 11/],
    ["--mode fruit --seed x", /--seed: must be a whole number/],
    ["--window 0x0", /--window: must be WIDTHxHEIGHT/],
  ];
  for (const [line, message] of cases) assertRefused(windfall(line.split(" ")), message);
});

Deno.test("shot is in English whatever the system's language, unless --language names another", () => {
  const folder = Deno.makeTempDirSync(), out = join(folder, "out.png"), env = { LANGUAGE: "de", LC_ALL: "de_DE.UTF-8" };
  function shot(launch: Launch, ...flags: string[]): string {
    assert.equal(
      windfall(["shot", "-", out, "--window", "200x150", ...flags], { ...launch, input: JSON.stringify(GAME) }).status,
      0,
    );
    return Deno.readFileSync(out).toBase64();
  }
  const plain = shot({ env });
  assert(plain === shot({}, "--language", "en-GB") && plain !== shot({ env }, "--language", "auto"));
  Deno.removeSync(folder, { recursive: true });
  const { status, stderr } = windfall(["--language", "klingon"]);
  assert.equal(status, 2);
  assert.match(stderr, /^windfall: --language: unknown language "klingon"; allowed: auto, en, es, .*\n$/);
});
