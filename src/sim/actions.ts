import type { Cell, Turn } from "./geometry.ts";

export const SHIFTS = {
  left: [-1, 0, 0],
  right: [1, 0, 0],
  away: [0, 0, -1],
  toward: [0, 0, 1],
} as const satisfies Record<string, Cell>;

export type Shift = keyof typeof SHIFTS;
/** What can be done with a piece. */
export type PieceAction = Shift | Turn | "soft" | "hard" | "hold";

/** Each chooses where a player's attacks go from then on. The first is where they go until one is chosen. */
export const AIMS = ["aimInTurn", "aimAttacker", "aimLeader"] as const;
export type Aim = typeof AIMS[number];

/** `charge` says that the directions now down were held before play began, so that they repeat without the first wait. */
export type Action = PieceAction | Aim | "charge" | "resign";

export function isAim(action: string): action is Aim {
  return AIMS.includes(action as Aim);
}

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
