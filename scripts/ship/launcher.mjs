#!/usr/bin/env node
/** The `windfall` command of an npm install. Node runs this, and it runs the game on the Deno that npm brought. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { startFlags } from "./start_flags.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"];

/**
 * The program itself. The package's `deno` command passes on no signals, and writes to its own folder.
 * @returns {string}
 */
function findDeno() {
  const { platform, arch } = process;
  const name = `@deno/${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
  try {
    const deno = createRequire(import.meta.url).resolve("deno/package.json");
    const folder = dirname(createRequire(deno).resolve(`${name}/package.json`));
    return join(folder, platform === "win32" ? "deno.exe" : "deno");
  } catch {
    throw new Error(`Deno (${name}) is missing; install windfall again with npm, with peer and optional packages`);
  }
}

/** @returns {Promise<[number | null, string | null]>} The game's exit status, or the signal that ended it. */
async function runGame() {
  const deno = findDeno(), config = join(ROOT, "deno.json");
  // Deno adds to its lockfile, and the install folder may be read-only.
  const scratch = mkdtempSync(join(tmpdir(), "windfall-")), lock = join(scratch, "deno.lock");
  try {
    writeFileSync(lock, readFileSync(join(ROOT, "deno.lock")));
    // Under node_modules Deno finds no config by itself, and runs TypeScript only with "nodeModulesDir": "none".
    const flags = [...startFlags(JSON.parse(readFileSync(config, "utf8"))), "--config", config, `--lock=${lock}`];
    // The game stays in the folder where the command was typed, so any INIT_CWD is another program's.
    const env = { ...process.env, INIT_CWD: undefined, DENO_NO_UPDATE_CHECK: "1" };
    const game = spawn(deno, ["run", ...flags, join(ROOT, "main.ts"), ...process.argv.slice(2)], {
      env,
      stdio: "inherit",
    });
    // A Windows console signals the game itself. There kill() would end it before it had saved, and so would Node's exit.
    for (const signal of SIGNALS) process.on(signal, () => process.platform === "win32" || game.kill(signal));
    return await once(game, "exit");
  } finally {
    for (const signal of SIGNALS) process.removeAllListeners(signal);
    rmSync(scratch, { recursive: true, force: true });
  }
}

try {
  const [status, signal] = await runGame();
  process.exitCode = status ?? 1;
  if (signal) process.kill(process.pid, signal);
} catch (error) {
  console.error(`windfall: ${error.message}`);
  process.exitCode = 1;
}
