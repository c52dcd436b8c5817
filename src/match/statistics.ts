/** What is counted about each player that the rules have no use for: presses, finesse faults, pace, clears and fruit. */
import type { Cleared, GameEvent } from "../sim/events.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { type ClearCounts, NO_CLEARS, withClear } from "./clears.ts";
import { type Gain, withGain } from "./course.ts";
import { type Fault, faultOf, startSteering, type Steered, withPress, withShift } from "./faults.ts";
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
  readonly lastFault?: Fault;
  readonly clears: ClearCounts;
  /** Only in a game against the clock. */
  readonly lastGain?: Gain;
  /** How many of each fruit have been cleared, by its letter. */
  readonly picked: Readonly<Record<string, number>>;
  readonly lastPlaced?: Placed;
  /** Of the falling piece. */
  readonly dealtMs?: number;
  readonly steering?: Steered;
}

const EMPTY_TALLY: Tally = { presses: 0, faults: 0, clears: NO_CLEARS, picked: {} };

/** Modern players measure themselves by speed, so their games show a running clock and count finesse. */
export function isAboutPace(rules: Rules): boolean {
  return rules.lockDelay !== undefined;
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
    case "press":
      return { ...tally, presses: tally.presses + 1, steering: steering && withPress(steering, event.action) };
    case "shift":
      return steering ? { ...tally, steering: withShift(steering) } : tally;
    case "appear":
      if (!isAboutPace(rules)) return { ...tally, dealtMs };
      return { ...tally, dealtMs, steering: startSteering(event.piece, well, event.ms) };
    case "lock": {
      const fault = steering && faultOf(rules, steering, event.piece, event.ms);
      return {
        ...tally,
        ...fault && { faults: tally.faults + 1, lastFault: { ...fault, before: tally.lastFault } },
        lastPlaced: { dealtMs, lockMs: event.ms, before: tally.lastPlaced },
        dealtMs: undefined,
        steering: undefined,
      };
    }
    case "clear":
      return {
        ...tally,
        clears: withClear(tally.clears, event),
        picked: rules.fruits ? withPicked(rules, tally, event) : tally.picked,
      };
    default:
      return tally;
  }
}

/** A tally for each seat. */
export function tallying(rules: Rules, seats: number): Observer<readonly Tally[]> {
  return {
    first: Array<Tally>(seats).fill(EMPTY_TALLY),
    see(tallies, event, { players }): readonly Tally[] {
      const { seat, ms } = event, tally = counted(rules, tallies[seat], event, players[seat]);
      const lastGain = withGain(rules, tally.lastGain, ms, players[seat]);
      if (lastGain !== tally.lastGain) return tallies.with(seat, { ...tally, lastGain });
      return tally === tallies[seat] ? tallies : tallies.with(seat, tally);
    },
  };
}

export function lockTimes({ lastPlaced }: Tally): number[] {
  const times: number[] = [];
  for (let placed = lastPlaced; placed; placed = placed.before) times.push(placed.lockMs);
  return times.reverse();
}
