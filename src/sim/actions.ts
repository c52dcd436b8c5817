import type { Cell, Turn } from "./geometry.ts";

export const SHIFTS = {
  left: [-1, 0, 0],
  right: [1, 0, 0],
  away: [0, 0, -1],
  toward: [0, 0, 1],
} as const satisfies Record<string, Cell>;

export type Shift = keyof typeof SHIFTS;
export type Action = Shift | Turn | "soft" | "hard" | "hold";

export function isShift(action: string): action is Shift {
  return Object.hasOwn(SHIFTS, action);
}

/** A press or a release: all that keyboards, gamepads, bots and replays can give a match. */
export interface Input {
  readonly ms: number;
  readonly seat: number;
  readonly action: Action;
  readonly down: boolean;
}
