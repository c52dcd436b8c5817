/** What is counted about each player that the rules have no use for: presses, finesse faults, pace and fruit. */
import { fewestPresses } from "../bots/driving/finesse.ts";
import type { Cleared, GameEvent } from "../sim/events.ts";
import type { Piece } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import type { Well } from "../sim/well.ts";
import type { Observer } from "./timeline.ts";

/** A piece that has locked. Each leads to the one before, so that a longer list shares all of a shorter one. */
export interface Placed {
  /** When it first appeared. One that comes out of the hold is not a new piece. */
  readonly dealtMs: number;
  readonly lockMs: number;
  readonly before?: Placed;
}

export interface Tally {
  readonly presses: number;
  /** Pieces placed with more presses than they needed. */
  readonly faults: number;
  /** How many of each fruit have been cleared, by its letter. */
  readonly picked: Readonly<Record<string, number>>;
  readonly lastPlaced?: Placed;
  /** Of the falling piece. */
  readonly dealtMs?: number;
  /** The falling piece as it appeared, the well as it was then, and the presses spent steering it. */
  readonly steering?: { readonly from: Piece; readonly well: Well; readonly presses: number };
}

export const EMPTY_TALLY: Tally = { presses: 0, faults: 0, picked: {} };

/** Modern players measure themselves by speed, so their games show a running clock and count finesse. */
export function isAboutPace(rules: Rules): boolean {
  return rules.lockDelay !== undefined;
}

function isFault(rules: Rules, { steering }: Tally, locked: Piece): boolean {
  if (!steering || steering.presses === 0) return false;
  return steering.presses > (fewestPresses(rules, steering.well, steering.from, locked) ?? Infinity);
}

function withPicked(rules: Rules, tally: Tally, { marks, before }: Cleared): Tally["picked"] {
  const picked = { ...tally.picked };
  for (const letter of marks.cells.map((index) => String.fromCharCode(before[index]))) {
    if (rules.fruits.includes(letter)) picked[letter] = (picked[letter] ?? 0) + 1;
  }
  return picked;
}

function counted(rules: Rules, tally: Tally, event: GameEvent, { well }: Player): Tally {
  const { steering, dealtMs = event.ms } = tally;
  switch (event.kind) {
    case "press": {
      const steers = steering && event.action !== "hard" && event.action !== "hold";
      const steered = steers ? { ...steering, presses: steering.presses + 1 } : steering;
      return { ...tally, presses: tally.presses + 1, steering: steered };
    }
    case "appear":
      if (!isAboutPace(rules)) return { ...tally, dealtMs };
      return {
        ...tally,
        dealtMs,
        steering: { from: event.piece, well: { ...well, cells: well.cells.slice() }, presses: 0 },
      };
    case "lock":
      return {
        presses: tally.presses,
        picked: tally.picked,
        faults: tally.faults + Number(isFault(rules, tally, event.piece)),
        lastPlaced: { dealtMs, lockMs: event.ms, before: tally.lastPlaced },
      };
    case "clear":
      return rules.fruits ? { ...tally, picked: withPicked(rules, tally, event) } : tally;
    default:
      return tally;
  }
}

/** A tally for each seat. */
export function tallying(rules: Rules, seats: number): Observer<readonly Tally[]> {
  return {
    first: Array<Tally>(seats).fill(EMPTY_TALLY),
    see(tallies, event, { players }): readonly Tally[] {
      const tally = counted(rules, tallies[event.seat], event, players[event.seat]);
      return tally === tallies[event.seat] ? tallies : tallies.with(event.seat, tally);
    },
  };
}

export function lockTimes({ lastPlaced }: Tally): number[] {
  const times: number[] = [];
  for (let placed = lastPlaced; placed; placed = placed.before) times.push(placed.lockMs);
  return times.reverse();
}
