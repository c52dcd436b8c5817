/**
 * The inputs that a board has played, kept as one number each. As objects they would be a third of a busy server's
 * heap, and every relay would wait while the garbage collector went through them.
 */
import type { Action, Input } from "../../sim/actions.ts";

export interface PlayedKeys {
  readonly count: number;
  /** In order of time. */
  add(input: Input): void;
  /** Those later than `afterMs`, through `untilMs`. */
  between(afterMs: number, untilMs: number): Input[];
}

export function createPlayedKeys(seat: number, actions: readonly Action[]): PlayedKeys {
  const codes: number[] = [], codesAMs = 2 * actions.length;
  const msOf = (code: number): number => Math.floor(code / codesAMs);
  /** From the end, as it is nearly always the latest that are wanted. */
  const countBy = (ms: number): number => codes.findLastIndex((code) => msOf(code) <= ms) + 1;
  return {
    get count(): number {
      return codes.length;
    },
    add: ({ ms, action, down }) => void codes.push(ms * codesAMs + 2 * actions.indexOf(action) + Number(down)),
    between: (afterMs, untilMs) =>
      codes.slice(countBy(afterMs), countBy(untilMs)).map((code) => {
        return { ms: msOf(code), seat, action: actions[(code % codesAMs) >> 1], down: code % 2 === 1 };
      }),
  };
}
