/** A position, to and from the protocol's `start` message. */
import type { Position } from "../../bots/bot.ts";
import { dealtOf } from "../../bots/tbp/location.ts";
import { SRS_SHAPES } from "../../modes/parts/srs.ts";
import { createWell, EMPTY, GREY, layerAt } from "../../sim/well.ts";
import { BOARD, type ToBot } from "./messages.ts";

type StartMessage = Extract<ToBot, { type: "start" }>;

function letterOf(cell: number): string | null {
  const letter = String.fromCharCode(cell);
  return cell === EMPTY ? null : letter in SRS_SHAPES ? letter : "G";
}

export function startMessage({ well, queue, hold, combo, lastClearHard }: Position): StartMessage {
  return {
    type: "start",
    hold: hold?.shape ?? null,
    queue: queue.map(({ shape }) => shape),
    combo,
    back_to_back: lastClearHard,
    board: Array.from({ length: well.height }, (_, y) => Array.from(layerAt(well, y), letterOf)),
  };
}

export function positionAtStart({ board, queue, hold, combo, back_to_back }: StartMessage): Position {
  const well = createWell(BOARD);
  well.cells.set(board.flat().map((cell) => cell === null ? EMPTY : GREY));
  return { well, queue: queue.map(dealtOf), hold: hold ? dealtOf(hold) : null, combo, lastClearHard: back_to_back };
}
