/** Finesse: the keys that steer each piece, held against the shortest that would have done. */
import { type Keystroke, shortestKeys } from "../bots/driving/finesse.ts";
import { isShift, type PieceAction } from "../sim/actions.ts";
import type { Piece } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Well } from "../sim/well.ts";

/** The falling piece as it appeared, the well as it was then, and the presses spent steering it. */
export interface Steered {
  readonly from: Piece;
  readonly well: Well;
  readonly sinceMs: number;
  readonly presses: number;
  /** The first of those presses, each with the cells that it has moved the piece sideways. */
  readonly keys: readonly { readonly action: PieceAction; readonly cells: number }[];
}

/** A piece placed with more presses than it needed. Each leads to the one before. */
export interface Fault {
  readonly appearedMs: number;
  readonly lockMs: number;
  readonly locked: Piece;
  readonly presses: number;
  /** The first of them, if there were very many. */
  readonly pressed: readonly Keystroke[];
  readonly shortest: readonly Keystroke[];
  readonly before?: Fault;
}

const MOST_KEPT_KEYS = 16;

export function startSteering(from: Piece, well: Well, sinceMs: number): Steered {
  return { from, well: { ...well, cells: well.cells.slice() }, sinceMs, presses: 0, keys: [] };
}

export function withPress(steered: Steered, action: PieceAction): Steered {
  if (action === "hard" || action === "hold") return steered;
  const { presses, keys } = steered;
  return { ...steered, presses: presses + 1, keys: presses < MOST_KEPT_KEYS ? [...keys, { action, cells: 0 }] : keys };
}

/** The direction pressed last is the one that moves the piece. */
export function withShift(steered: Steered): Steered {
  const { presses, keys } = steered, last = keys.findLastIndex(({ action }) => isShift(action));
  if (last < 0 || presses > MOST_KEPT_KEYS) return steered;
  return { ...steered, keys: keys.with(last, { ...keys[last], cells: keys[last].cells + 1 }) };
}

export function faultOf(rules: Rules, steered: Steered, locked: Piece, lockMs: number): Fault | undefined {
  const { well, from, sinceMs, presses, keys } = steered;
  const shortest = presses > 0 ? shortestKeys(rules, well, from, locked) : undefined;
  if (!shortest || presses <= shortest.length) return undefined;
  const pressed = keys.map(({ action, cells }) => ({ action, held: action === "soft" || cells > 1 }));
  return { appearedMs: sinceMs, lockMs, locked, presses, pressed, shortest };
}

/** In order of time. */
export function faultsUpTo(last: Fault | undefined): Fault[] {
  const faults: Fault[] = [];
  for (let fault = last; fault; fault = fault.before) faults.push(fault);
  return faults.reverse();
}
