/** Taking turns at a file with a second copy of the game, and setting a damaged one aside. */
import { dirname } from "node:path";
import { StoreError } from "./trouble.ts";

/** Tells the player that a file cannot be read or written, and why. */
export type CannotStore = (path: string, error: unknown) => void;

/** How long to wait for another copy of the game to finish writing. */
export const PATIENCE_MS = 2000;

export function statOf(path: string, stat = Deno.statSync): Deno.FileInfo | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}

export function exists(path: string): boolean {
  return statOf(path) !== undefined;
}

/** Runs `work` while no other copy of the game does so for `path`. The system unlocks for a copy that is killed. */
export function whileLocked<T>(path: string, work: () => T, patienceMs = PATIENCE_MS): T {
  Deno.mkdirSync(dirname(path), { recursive: true });
  using lock = Deno.openSync(`${path}.lock`, { write: true, create: true });
  for (let waitedMs = 0; !lock.tryLockSync(true); waitedMs++) {
    if (waitedMs >= patienceMs) throw new StoreError("busy", "another copy of the game is holding it");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  }
  return work();
}

/** Renames a file, and those that go with it by these endings, to a name that is free. Answers that name. */
export function setAside(path: string, companions: readonly string[] = []): string {
  let count = 1;
  while (exists(`${path}.damaged-${count}`)) count++;
  const aside = `${path}.damaged-${count}`;
  // The file itself goes last, so that a crash here leaves no companion for a fresh file to take as its own.
  for (const ending of [...companions, ""]) if (exists(path + ending)) Deno.renameSync(path + ending, aside + ending);
  return aside;
}
