/** Bundled for a page, it plays game files there. */
import { runGame } from "../../../src/match/run.ts";
import { readGame } from "../../../src/record/read.ts";
import { hashMatch } from "../../../src/sim/hash.ts";

export function hashOf(file: string): string {
  return hashMatch(runGame(readGame(JSON.parse(file))));
}
