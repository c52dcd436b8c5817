/** Counts a player's presses, finesse faults and pace from the game's events. */
import { fewestPresses } from "../../bots/finesse.ts";
import type { GameEvent } from "../../sim/events.ts";
import type { Piece } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import type { Player } from "../../sim/state.ts";
import type { Well } from "../../sim/well.ts";
import { showsPace } from "../../view/figures.ts";

export interface Counter {
  presses: number;
  faults: number;
  readonly lockTimes: number[];
  /** When each piece first appeared. One that comes out of the hold is not a new piece. */
  readonly dealtTimes: number[];
  /** The falling piece as it appeared, the well as it was then, and the presses spent steering it. */
  current?: { readonly from: Piece; readonly well: Well; presses: number };
}

export function createCounter(): Counter {
  return { presses: 0, faults: 0, lockTimes: [], dealtTimes: [] };
}

/** Call after the event's tick, with that seat's player. */
export function count(counter: Counter, rules: Rules, player: Player, event: GameEvent): void {
  const { current } = counter;
  if (event.kind === "press") {
    counter.presses++;
    if (current && event.action !== "hard" && event.action !== "hold") current.presses++;
  } else if (event.kind === "appear") {
    counter.dealtTimes[counter.lockTimes.length] ??= event.ms;
    if (!showsPace(rules)) return;
    counter.current = { from: event.piece, well: { ...player.well, cells: player.well.cells.slice() }, presses: 0 };
  } else if (event.kind === "lock") {
    counter.lockTimes.push(event.ms);
    if (!current || current.presses === 0) return;
    if (current.presses > (fewestPresses(rules, current.well, current.from, event.piece) ?? Infinity)) counter.faults++;
  }
}
