/** How held keys act. It is a player's choice and changes the game, so recordings store it. */
export interface Handling {
  /** Milliseconds before a held direction repeats. */
  readonly das: number;
  /** Milliseconds between repeats; 0 goes to the wall. */
  readonly arr: number;
  /** How many times faster a held soft drop falls. */
  readonly softFactor: number | "instant";
  /** Milliseconds without repeats after a turn or a new piece. */
  readonly dasCut: number;
  /** A turn key that is down when a piece appears turns it. */
  readonly initialTurn: boolean;
  /** The hold key, if down when a piece appears, holds it. */
  readonly initialHold: boolean;
  /** A soft drop must be pressed again for each new piece. */
  readonly softGuard: boolean;
  /** Milliseconds for which hard drop is ignored after a piece locked by itself. */
  readonly hardGuard: number;
}

export const DEFAULT_HANDLING: Handling = {
  das: 167,
  arr: 33,
  softFactor: 20,
  dasCut: 0,
  initialTurn: false,
  initialHold: false,
  softGuard: false,
  hardGuard: 0,
};

export const HANDLING_RANGES = {
  das: { min: 0, max: 5000 },
  arr: { min: 0, max: 5000 },
  softFactor: { min: 1, max: 1000 },
  dasCut: { min: 0, max: 5000 },
  hardGuard: { min: 0, max: 5000 },
} as const;
