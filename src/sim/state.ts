/** The whole state of a game, as plain data: `structuredClone(match)` is a snapshot. */
import type { Action, Aim } from "./actions.ts";
import type { Cell } from "./geometry.ts";
import type { Handling } from "./handling.ts";
import type { Dealt, Piece } from "./piece.ts";
import type { Random } from "./random.ts";
import type { Clear, LastTurn } from "./rules.ts";
import type { Well } from "./well.ts";

export interface Queued extends Dealt {
  /** Set where a game file says how the piece appears. */
  readonly pose?: { readonly at: Cell; readonly orientation: number };
}

export interface HeldKey {
  readonly action: Action;
  readonly sinceMs: number;
}

export interface Clearing extends Clear {
  readonly sinceMs: number;
}

export interface Garbage {
  rows: number;
  readonly readyMs: number;
}

/** No room for a new piece, a piece locked out of view, garbage pushed something out of the top, or the player gave up. */
export type Loss = "blocked" | "lockedOut" | "buried" | "resigned";

export interface Player {
  readonly well: Well;
  readonly handling: Handling;
  /** Separate generators, so that two players get the same pieces whatever else happens to them. */
  readonly random: { readonly pieces: Random; readonly places: Random; readonly garbage: Random };
  readonly queue: Queued[];
  piece: Piece | null;
  hold: Dealt | null;
  holdUsed: boolean;

  /** In the order pressed. */
  held: HeldKey[];
  repeatFromMs: number;
  hardFromMs: number;

  appearedMs: number;
  /** Progress toward the next row. */
  fallUs: number;
  lockAtMs: number | null;
  lockRestarts: number;
  lowestY: number;
  /** Null once the piece has moved since it last turned. */
  lastTurn: LastTurn | null;

  clearing: Clearing | null;
  /** When the next piece comes, while it is being waited for. */
  entersAtMs?: number;
  /** Clearing pieces in a row. */
  combo: number;
  /** Whether the last clear was four rows or a spin. */
  lastClearHard: boolean;
  /** Back-to-back clears in a row. No rule depends on it. */
  backToBacks?: number;

  readonly incoming: Garbage[];
  /** Rows to send at the end of this tick. */
  outgoing: number;
  lastGap: number;
  /** Rows that the tide has raised. */
  risen?: number;
  aim: Aim;
  /** Seats, which are followed only where there is more than one rival. */
  lastInTurn: number | null;
  lastAttacker: number | null;

  readonly startLevel: number;
  level: number;
  score: number;
  lines: number;
  /** Cleared layers that held garbage. */
  dug: number;
  pieces: number;
  attack: number;
  /** The most clearing steps that one lock has set off. */
  longestChain: number;
  outcome: Loss | "won" | null;
  /** When this player's game ended, if the match went on without them. */
  leftMs: number | null;
}

export interface Match {
  /** The last tick that ran. */
  ms: number;
  status: "playing" | "won" | "over";
  winner: number | "draw" | null;
  readonly players: readonly Player[];
}
