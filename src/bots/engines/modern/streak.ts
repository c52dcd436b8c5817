/** What a clear sends, given the clears before it. */
import { modernAward } from "../../../modes/parts/modern_scoring.ts";
import { createWell, GREY } from "../../../sim/well.ts";
import { type Move, moveSpin, SPINS } from "./moves.ts";

export interface Streak {
  readonly combo: number;
  readonly lastClearHard: boolean;
}

const BARE_WELL = createWell({ width: 1, depth: 1, height: 1 });
const USED_WELL = { ...BARE_WELL, cells: Uint8Array.of(GREY) };
const MARKS = [0, 1, 2, 3, 4].map((rows) => ({
  cells: [],
  runs: [],
  layers: Array.from({ length: rows }, (_, y) => y),
}));

export function attackOf({ combo, lastClearHard }: Streak, move: Move, rows: number, empties: boolean): number {
  if (rows === 0) return 0;
  const player = { well: empties ? BARE_WELL : USED_WELL, level: 1, combo, lastClearHard };
  return modernAward(player, { marks: MARKS[Math.min(rows, 4)], step: 1, spin: SPINS[moveSpin(move)] }).attack;
}

export function isHardAfter({ lastClearHard }: Streak, move: Move, rows: number): boolean {
  return rows > 0 ? rows >= 4 || moveSpin(move) > 0 : lastClearHard;
}
