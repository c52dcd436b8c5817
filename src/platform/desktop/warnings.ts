/** Trouble with stored data, on standard error and in the window. */
import { queueWarnings, type WarningQueue } from "../shared/warnings.ts";
import type { CannotStore } from "./store/files.ts";
import { causeOf } from "./store/trouble.ts";

export interface Warnings extends WarningQueue {
  /** However many writes fail, and for whatever reasons, this speaks once. */
  readonly cannotStore: CannotStore;
}

export function createWarnings(print: (line: string) => void = console.error): Warnings {
  const queue = queueWarnings(print);
  return {
    ...queue,
    cannotStore(path, error): void {
      queue.warn("stored-cannot-store", { path, cause: causeOf(error) }, "cannot store");
    },
  };
}
