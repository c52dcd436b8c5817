/** The position that a bot believes in. The bot and its seat both work it out, and so know when they agree. */
import { addToStack, isHardClear } from "../sim/lock.ts";
import { type Dealt, landed, type Piece } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { removeCells, type Well } from "../sim/well.ts";
import type { Plan, Position } from "./bot.ts";

function copyOf(well: Well): Well {
  return { ...well, cells: well.cells.slice() };
}

/** `player` must have a falling piece. */
export function positionOf(rules: Rules, { well, piece, queue, hold, combo, lastClearHard }: Player): Position {
  const seen = [piece!, ...queue.slice(0, rules.previews)].map(({ shape, paint }) => ({ shape, paint }));
  return { well: copyOf(well), queue: seen, hold, combo, lastClearHard };
}

/** For want of anything better. */
export function straightDrop(well: Well, piece: Piece): Plan {
  return { piece: landed(well, piece), spin: "none", hold: false };
}

/** With the piece locked and every clear played out. */
export function positionAfter(rules: Rules, before: Position, { piece, spin, hold }: Plan): Position {
  const well = copyOf(before.well);
  addToStack(rules, well, piece);
  const first = rules.mark(well), clears = first.cells.length > 0;
  for (let marks = first; marks.cells.length > 0; marks = rules.mark(well)) removeCells(well, marks.cells);
  return {
    well,
    queue: before.queue.slice(hold && !before.hold ? 2 : 1),
    hold: hold ? before.queue[0] : before.hold,
    combo: clears ? before.combo + 1 : 0,
    lastClearHard: clears ? isHardClear({ marks: first, step: 1, spin }) : before.lastClearHard,
  };
}

function isSamePiece(a?: Dealt | null, b?: Dealt | null): boolean {
  return a?.shape === b?.shape && a?.paint === b?.paint;
}

/** Whether `actual` is `believed` with nothing changed but new pieces in view. */
export function follows(believed: Position, actual: Position): boolean {
  const { cells } = actual.well;
  for (let i = 0; i < cells.length; i++) if (cells[i] !== believed.well.cells[i]) return false;
  return believed.combo === actual.combo && believed.lastClearHard === actual.lastClearHard &&
    isSamePiece(believed.hold, actual.hold) && believed.queue.every((dealt, i) => isSamePiece(dealt, actual.queue[i]));
}
