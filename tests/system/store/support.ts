/** A data folder opened as the game opens it, and other processes to share it with. */
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import type { Entry, Saved } from "../../../src/app/history.ts";
import { type StorePaths, storePaths } from "../../../src/platform/desktop/store/folders.ts";
import { openSettings, type SettingsFile } from "../../../src/platform/desktop/store/settings_file.ts";
import { openHistory } from "../../../src/platform/desktop/store/sqlite_history.ts";
import { createWarnings } from "../../../src/platform/desktop/warnings.ts";
import { readGame } from "../../../src/record/read.ts";
import RECORDING from "../../games/fruit.json" with { type: "json" };

export const ROOT = resolve(import.meta.dirname!, "../../..");
export const SAVED: Saved = { game: readGame(RECORDING), details: { wins: [1] } };
export const FRUIT = SAVED.game.mode;

/** The permissions that the game itself runs with. */
const RUN = ["run", "--quiet", "--allow-read", "--allow-write", "--allow-env", "--allow-ffi", "--allow-sys"];

export interface Store {
  readonly paths: StorePaths;
  readonly file: SettingsFile;
  readonly history: ReturnType<typeof openHistory>;
  readonly warnings: string[];
  /** Stores a finished, ranked game of Fruit, unless `entry` says otherwise. */
  save(id: string, entry?: Partial<Entry>, replaces?: string): void;
  /** Of every game of Fruit, sorted. */
  ids(): string[];
  [Symbol.dispose](): void;
}

export function openStore(folder: string): Store {
  const paths = storePaths(folder), warnings: string[] = [];
  const { warn, cannotStore } = createWarnings((line) => warnings.push(line));
  const history = openHistory(paths, warn, cannotStore);
  const usual = { mode: "fruit", variant: "{}", name: "", ranked: true, score: 1, lines: 2, level: 3, ms: 4 };
  return {
    paths,
    history,
    warnings,
    file: openSettings(paths.settings, warn, cannotStore),
    save: (id, entry, replaces) => history.save({ ...usual, id, status: "over", ...entry }, SAVED, replaces),
    ids: () => history.games(FRUIT, "{}").map((entry) => entry.id).sort(),
    [Symbol.dispose]: history.close,
  };
}

export const UNFINISHED: Partial<Entry> = { status: "playing", ranked: false };

/** Stores `count` games, and closes the file. */
export function fill(folder: string, count: number): string[] {
  using store = openStore(folder);
  for (let i = 0; i < count; i++) store.save(`game ${i}`);
  return store.ids();
}

export function assertWarnedOnce({ warnings }: Pick<Store, "warnings">, message: RegExp): void {
  assert.equal(warnings.length, 1, warnings.join("\n"));
  assert.match(warnings[0], message);
}

export function testInFolder(name: string, run: (folder: string) => void | Promise<void>): void {
  Deno.test(name, async () => {
    const folder = Deno.makeTempDirSync();
    try {
      await run(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

export function windfall(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(Deno.execPath(), [...RUN, join(ROOT, "main.ts"), ...args], {
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

export interface Copy {
  readonly pid: number;
  /** Every answer so far. */
  readonly answers: string[];
  /** Gives `copy.ts` an order, and waits for its first answer. */
  ask(order: string): Promise<string>;
  kill(): Promise<void>;
  quit(): Promise<void>;
}

export function startCopy(): Copy {
  const child = spawn(Deno.execPath(), [...RUN, join(import.meta.dirname!, "copy.ts")], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers: string[] = [], ended = new Promise<void>((resolve) => child.on("close", () => resolve()));
  let partial = "", heard = (_: string): void => {};
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    const lines = (partial + text).split("\n");
    partial = lines.pop()!;
    answers.push(...lines);
    lines.forEach(heard);
  });
  return {
    pid: child.pid!,
    answers,
    ask: (order) =>
      new Promise((resolve, reject) => {
        heard = resolve;
        ended.then(() => reject(new Error(`the copy ended without answering "${order}"`)));
        child.stdin.write(`${order}\n`);
      }),
    kill: () => (child.kill("SIGKILL"), ended),
    quit: () => (child.stdin.end(), ended),
  };
}
