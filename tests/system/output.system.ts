/** What the commands write, when they are interrupted, unread, or out of room. */
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DENO, ROOT, testInFolder, testInLinuxFolder, windfall } from "./store/support.ts";

const WINDFALL = [...DENO, join(ROOT, "main.ts")];
const LONG_RUN = ["bot", "--mode", "classic", "--games", "1000", "--pieces", "100"];
const SHORT_RUN = ["bot", "--mode", "classic", "--pieces", "5"];

/** `script` runs the game as "$@". */
function inShell(script: string, args: string[]) {
  const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", script, "-", ...WINDFALL, ...args], {
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

function oldFileIn(folder: string): string {
  Deno.writeTextFileSync(join(folder, "keep.json"), "old");
  return join(folder, "keep.json");
}

function assertUntouched(folder: string): void {
  assert.deepEqual([readdirSync(folder), Deno.readTextFileSync(join(folder, "keep.json"))], [["keep.json"], "old"]);
}

testInFolder("Ctrl-C during a recording leaves the old file untouched", async (folder) => {
  const child = spawn(WINDFALL[0], [...WINDFALL.slice(1), ...LONG_RUN, "--record", oldFileIn(folder)]);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  await once(child, "close");
  assertUntouched(folder);
});

testInLinuxFolder("a recording or a picture that does not fit leaves the old file untouched", (folder) => {
  const game = join(ROOT, "tests/games/fruit.json");
  for (const args of [["bot", "--mode", "classic", "--pieces", "200", "--record"], ["shot", game]]) {
    const { status, stderr } = inShell(`trap "" XFSZ; ulimit -f 2; "$@"`, [...args, oldFileIn(folder)]);
    assert.equal(status, 1);
    assert.match(stderr, /keep\.json: cannot be written/);
    assertUntouched(folder);
  }
});

testInLinuxFolder("a path that cannot be recorded to fails before the first game", (folder) => {
  const path = oldFileIn(folder);
  Deno.chmodSync(path, 0o444);
  for (const bad of [path, folder, join(path, "below"), join(folder, "no", "such"), join(folder, "x".repeat(300))]) {
    const { stdout, stderr } = windfall(...LONG_RUN, "--record", bad);
    assert.equal(stdout, "");
    assert.match(stderr, /^windfall: .*: cannot be written: .*\n$/);
  }
  assertUntouched(folder);
});

testInLinuxFolder("a recording can be sent down a named pipe", (folder) => {
  const script = `cd "${folder}"; mkfifo pipe; timeout 20 cat pipe & "$@" > /dev/null; wait`;
  const { stdout } = inShell(script, [...SHORT_RUN, "--record", "pipe"]);
  assert.equal(JSON.parse(stdout).result.players[0].pieces, 5);
});

testInLinuxFolder("a bot stops when its reader does, and records the games that it finished", (folder) => {
  const path = oldFileIn(folder),
    { status, stdout, stderr } = inShell(`"$@" | head -n1`, [...LONG_RUN, "--record", path]);
  const replayed = windfall("run", path).stdout.trimEnd().split("\n");
  assert.deepEqual([status, stderr, stdout], [0, "", `${replayed[0]}\n`]);
  assert.ok(replayed.length < 1000);
});

testInLinuxFolder("every command is quiet with nobody reading, and fails with no room to print", (folder) => {
  const game = join(ROOT, "tests/games/fruit.json"), scores = ["scores", "--data-dir", folder];
  const commands = [["--help"], ["modes"], ["licences"], ["perft", "I"], ["run", game], ["verify", game], scores];
  for (const args of [...commands, SHORT_RUN]) {
    assert.deepEqual(inShell(`"$@" | true`, args), { status: 0, stdout: "", stderr: "" });
    const { status, stderr } = inShell(`"$@" > /dev/full`, args);
    assert.equal(status, 1);
    assert.match(stderr, /^windfall: standard output: cannot be written: .*\n$/);
  }
});
