/** Trouble with stored data, told once each: on standard error at once, and in the window when it can be. */
import { oneLine } from "../../record/text.ts";
import { ENGLISH } from "../../text/english.ts";
import type { Say, Values } from "../../text/say.ts";
import type { CannotStore, Warn } from "./store/files.ts";
import { causeOf, troubleOf } from "./store/trouble.ts";

export interface Warnings {
  readonly warn: Warn;
  /** However many writes fail, and for whatever reasons, this speaks once. */
  readonly cannotStore: CannotStore;
  /** Those not yet shown in the window, in its language. */
  take(say: Say): string[];
}

export function createWarnings(print: (line: string) => void = console.error): Warnings {
  const told = new Set<string>(), unshown: [key: string, values: Values][] = [];
  function warn(key: string, values: Values, kind = JSON.stringify([key, values])): void {
    if (told.has(kind)) return;
    told.add(kind);
    unshown.push([key, values]);
    print(`windfall: ${oneLine(ENGLISH(key, values))}`);
  }
  return {
    warn: (key, values) => warn(key, values),
    cannotStore(path, error): void {
      warn("stored-cannot-store", { path, trouble: troubleOf(error), cause: causeOf(error) }, "cannot store");
    },
    take: (say) => unshown.splice(0).map(([key, values]) => oneLine(say(key, values))),
  };
}
