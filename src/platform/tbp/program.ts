/** An engine's process. This is the only file that runs another program. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { quote } from "../../record/bad_input.ts";
import { type Launcher, NoSuchProgram } from "./frontend.ts";
import { linesOf } from "./lines.ts";

export interface EngineCommand {
  /** For the system's shell. It comes from the player's own flag or settings, and from nowhere else. */
  readonly command: string;
  readonly folder: string;
}

const ON_WINDOWS = Deno.build.os === "windows";
/** The shell could not run the command, or could not find it. */
const NOT_RUN_STATUSES = [126, 127];
const KEPT_OF_STDERR = 2000;
const LONGEST_LAST_WORDS = 160;

/**
 * Leaves a watchman in the engine's process group, reading a pipe that the game never writes to. However the game ends,
 * even by SIGKILL, the pipe closes and the watchman kills the group.
 */
const WATCHED = '{ read _ <&3; kill -s KILL 0; } </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

function spawnEngine({ command, folder: cwd }: EngineCommand): ChildProcess {
  if (ON_WINDOWS) return spawn(command, { cwd, shell: true, windowsHide: true });
  const stdio = Array<"pipe">(4).fill("pipe");
  return spawn("/bin/sh", ["-c", WATCHED, "sh", command], { cwd, detached: true, stdio });
}

function killWithOffspring({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (ON_WINDOWS) {
    if (exitCode === null) spawnSync("taskkill", ["/t", "/f", "/pid", String(pid)], { windowsHide: true });
    return;
  }
  try {
    Deno.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has gone already.
  }
}

/** After a crash the last line is seldom the cause, but the end of a stack trace. */
function lastWordsIn(stderr: string): string | undefined {
  const lines = stripVTControlCharacters(stderr).trim().split("\n").map((line) => line.trim());
  return lines.find((line) => /error:|exception\b|panicked/i.test(line)) ?? lines.at(-1);
}

function endingOf(status: number | null, signal: string | null, stderr: string, hasSpoken: boolean): Error {
  const lastWords = lastWordsIn(stderr),
    said = lastWords ? `: ${quote(lastWords, LONGEST_LAST_WORDS)}` : "";
  if (!hasSpoken && NOT_RUN_STATUSES.includes(status!)) return new NoSuchProgram(`it could not be started${said}`);
  return new Error(`it ${signal ? `was killed by ${signal}` : `exited with status ${status}`}${said}`);
}

export function launcherOf(engine: EngineCommand): Launcher {
  return ({ hear, fail }) => {
    const child = spawnEngine(engine), exited = Promise.withResolvers<void>();
    let stderr = "", hasSpoken = false, isKilled = false;

    /** Once only, as the number may then go to another process. */
    function kill(): void {
      if (!isKilled) killWithOffspring(child);
      isKilled = true;
    }

    const reading = (async () => {
      for await (const line of linesOf(child.stdout!)) {
        hasSpoken = true;
        hear(line);
      }
    })().catch(fail);
    // Its exit says more than the broken pipe does.
    child.stdin!.on("error", () => {});
    child.stderr!.setEncoding("utf8").on("data", (text) => stderr = (stderr + text).slice(-KEPT_OF_STDERR));
    child.on("error", (error) => {
      fail(new NoSuchProgram(`it could not be started: ${error.message}`));
      exited.resolve();
    });
    child.on("exit", () => {
      kill();
      exited.resolve();
    });
    child.on("close", (status, signal) => reading.then(() => fail(endingOf(status, signal, stderr, hasSpoken))));

    return {
      send: (line) => void child.stdin!.write(`${line}\n`),
      async end(graceMs): Promise<void> {
        child.stdin!.end();
        if (graceMs === 0) kill();
        const timer = setTimeout(kill, graceMs);
        await exited.promise;
        clearTimeout(timer);
        for (const stream of child.stdio) stream?.destroy();
      },
    };
  };
}
