/** One line on standard error that follows a long run, shown only on a terminal. */
import type { Match } from "../sim/state.ts";

export interface ProgressLine {
  show(gameIndex: number, match: Match): void;
  clear(): void;
}

const EVERY_MS = 250;
const ERASE_LINE = "\r\x1b[K";

export function createProgress(games: number, mostPieces: number): ProgressLine {
  const onTerminal = Deno.stderr.isTerminal();
  let dueMs = performance.now() + EVERY_MS, shown = false;
  const write = (text: string): void => {
    Deno.stderr.writeSync(new TextEncoder().encode(ERASE_LINE + text));
    shown = text !== "";
  };
  return {
    show(gameIndex: number, { players: [{ pieces, lines, level }] }: Match): void {
      if (!onTerminal || performance.now() < dueMs) return;
      dueMs = performance.now() + EVERY_MS;
      const outOf = mostPieces < Infinity ? ` of ${mostPieces}` : "";
      write(`game ${gameIndex + 1} of ${games}: ${pieces}${outOf} pieces, ${lines} lines, level ${level}`);
    },
    clear(): void {
      if (shown) write("");
    },
  };
}
