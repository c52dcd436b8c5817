/** Trouble with stored data, told once each: on standard error at once, and in the window when it can be. */
import { oneLine } from "../../record/text.ts";

export interface Warnings {
  warn(words: string): void;
  /** However many writes fail, and for whatever reasons, this speaks once. */
  cannotStore(cause: string): void;
  /** Those not yet shown in the window. */
  take(): string[];
}

export function createWarnings(print: (line: string) => void = console.error): Warnings {
  const told = new Set<string>(), unshown: string[] = [];
  function warn(words: string, kind = words): void {
    if (told.has(kind)) return;
    told.add(kind);
    unshown.push(oneLine(words));
    print(`windfall: ${oneLine(words)}`);
  }
  return {
    warn: (words) => warn(words),
    cannotStore: (cause) => warn(`You can play, but scores and settings may not be kept. ${cause}`, "cannot store"),
    take: () => unshown.splice(0),
  };
}
