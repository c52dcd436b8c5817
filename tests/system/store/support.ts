/** A data folder opened as the game opens it, and other processes to share it with. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawn, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Entry, Saved } from "../../../src/app/history.ts";
import { type StorePaths, storePaths } from "../../../src/platform/desktop/store/folders.ts";
import { keepSettings, type SettingsFile } from "../../../src/platform/desktop/store/settings/keep.ts";
import { loadSettings } from "../../../src/platform/desktop/store/settings/load.ts";
import { openHistory } from "../../../src/platform/desktop/store/sqlite_history.ts";
import { createWarnings } from "../../../src/platform/desktop/warnings.ts";
import { readGame } from "../../../src/record/read.ts";
import RECORDING from "../../games/fruit.json" with { type: "json" };
import { testOnLinux } from "../support/linux.ts";

export const ROOT = resolve(import.meta.dirname!, "../../..");
export const SAVED: Saved = { game: readGame(RECORDING), details: { wins: [1] } };
export const FRUIT = SAVED.game.mode;
export const EVERY_GAME = { limit: 1e9 };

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
    file: keepSettings(paths.settings, loadSettings(paths.settings, warn, cannotStore), warn, cannotStore),
    save: (id, entry, replaces) => history.save({ ...usual, id, status: "over", ...entry }, SAVED, replaces),
    ids: () => history.games(FRUIT, "{}", EVERY_GAME).map((entry) => entry.id).sort(),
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

// The samples in tests/formats stand for players' files: add to them, and never make them again.
export function copySample(folder: string, format: number): void {
  for (const name of ["settings.toml", "history.sqlite"]) {
    Deno.copyFileSync(join(ROOT, "tests/formats", `${format}`, name), join(folder, name));
  }
}

/** Makes a folder and the files in it read-only, until what it answers is disposed of. */
export function makeReadOnly(folder: string): Disposable {
  function allow(mode: number): void {
    for (const { name } of Deno.readDirSync(folder)) Deno.chmodSync(join(folder, name), mode);
    Deno.chmodSync(folder, mode | 0o111);
  }
  allow(0o444);
  return { [Symbol.dispose]: () => allow(0o644) };
}

export function assertHolds(path: string, bytes: Uint8Array): void {
  assert.ok(Buffer.from(bytes).equals(Deno.readFileSync(path)), `${path} has changed`);
}

export function runSql(path: string, sql: string): void {
  using db = new DatabaseSync(path);
  db.exec(sql);
}

export function assertWarnedOnce({ warnings }: Pick<Store, "warnings">, message: RegExp): void {
  assert.equal(warnings.length, 1, warnings.join("\n"));
  assert.match(warnings[0], message);
}

type FolderTest = (folder: string) => void | Promise<void>;

export function testInLinuxFolder(name: string, run: FolderTest): void {
  testInFolder(name, run, testOnLinux);
}

export function testInFolder(name: string, run: FolderTest, test: typeof testOnLinux = Deno.test): void {
  test(name, async () => {
    const folder = Deno.makeTempDirSync();
    try {
      await run(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

/** Deno, as a command line. Root may write anywhere, so it gives that right up and is bound by permissions too. */
export const DENO: readonly string[] = [
  ...Deno.uid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [],
  Deno.execPath(),
  ...RUN,
];

export function windfall(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(DENO[0], [...DENO.slice(1), join(ROOT, "main.ts"), ...args], {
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
  const child = spawn(DENO[0], [...DENO.slice(1), join(import.meta.dirname!, "copy.ts")], {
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
