/** Trouble, told once each: on the console at once, and in the window when it can be. */
import { oneLine } from "../../record/text.ts";
import { ENGLISH } from "../../text/english.ts";
import type { Say, Values } from "../../text/say.ts";

/** Tells the player of trouble, by a message of the catalogue. Of all that have one `kind`, only the first is told. */
export type Warn = (key: string, values: Values, kind?: string) => void;

export interface WarningQueue {
  readonly warn: Warn;
  /** Those not yet shown in the window, in its language. */
  take(say: Say): string[];
}

export function queueWarnings(print: (line: string) => void): WarningQueue {
  const told = new Set<string>(), unshown: [key: string, values: Values][] = [];
  return {
    warn(key, values, kind = JSON.stringify([key, values])): void {
      if (told.has(kind)) return;
      told.add(kind);
      unshown.push([key, values]);
      print(`windfall: ${oneLine(ENGLISH(key, values))}`);
    },
    take: (say) => unshown.splice(0).map(([key, values]) => oneLine(say(key, values))),
  };
}
