/** How a race went over time, and how one stands against another: at each split, and at any moment. */
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import { firstAfter } from "./inputs.ts";

/** A moment at which what a race counts went up: the rows toward its goal, or its points where the time is fixed. */
export interface Gain {
  readonly ms: number;
  readonly count: number;
  readonly before?: Gain;
}

export interface Course {
  /** In order of time. */
  readonly gains: readonly Gain[];
  /** How far it is known. */
  readonly ms: number;
}

/** Toward a goal, a `mark` is a count and a value is a time. In a fixed time, a `mark` is a time and a value is points. */
export interface Split {
  readonly mark: number;
  /** Undefined until the mark is reached. */
  readonly value?: number;
  readonly best?: number;
}

const SPLITS = 4;

/** Whether it is played against the clock: to a goal in the least time, or for the most points in a given time. */
export function hasCourse({ byTime, goal, timeLimitMs, versus }: Rules): boolean {
  return !versus && (byTime ? goal : timeLimitMs) !== undefined;
}

export function withGain(rules: Rules, last: Gain | undefined, ms: number, player: Player): Gain | undefined {
  if (!hasCourse(rules)) return last;
  const count = rules.byTime ? player[rules.goal!.count] : player.score;
  return count > (last?.count ?? 0) ? { ms, count, before: last } : last;
}

export function courseOf(last: Gain | undefined, ms: number): Course {
  const gains: Gain[] = [];
  for (let gain = last; gain; gain = gain.before) gains.push(gain);
  return { gains: gains.reverse(), ms };
}

function timeTo({ gains }: Course, count: number): number | undefined {
  return gains.find((gain) => gain.count >= count)?.ms;
}

function countAt({ gains }: Course, ms: number): number {
  return gains[firstAfter(gains, ms) - 1]?.count ?? 0;
}

/** At each quarter of the way. */
export function splitsOf(rules: Rules, own: Course, best?: Course): Split[] {
  const whole = rules.byTime ? rules.goal!.reach : rules.timeLimitMs!;
  const marks = new Set(Array.from({ length: SPLITS }, (_, i) => Math.ceil(whole * (i + 1) / SPLITS)));
  const valueAt = (course: Course, mark: number): number | undefined =>
    rules.byTime ? timeTo(course, mark) : course.ms >= mark ? countAt(course, mark) : undefined;
  return [...marks].map((mark) => ({ mark, value: valueAt(own, mark), best: best && valueAt(best, mark) }));
}

/**
 * Points more than the best had by now; or ms longer than it took for as many rows. Once the best would have had
 * another row, the time since then counts too.
 */
export function gapTo(rules: Rules, own: Course, best: Course): number {
  const { ms, count } = own.gains.at(-1) ?? { ms: 0, count: 0 };
  if (!rules.byTime) return count - countAt(best, own.ms);
  const atLastGain = count === 0 ? 0 : ms - (timeTo(best, Math.min(count, rules.goal!.reach)) ?? ms);
  if (count >= rules.goal!.reach) return atLastGain;
  return Math.max(atLastGain, own.ms - (timeTo(best, count + 1) ?? Infinity));
}
