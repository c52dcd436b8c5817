/**
 * What any bot is told and what it answers, after the Tetris Bot Protocol. All of it is plain data, so that a bot can
 * be in another thread. The protocol has no word for garbage or a misdrop: the bot is stopped, and started again.
 */
import type { Options } from "../modes/mode.ts";
import type { Dealt, Piece } from "../sim/piece.ts";
import type { Spin } from "../sim/rules.ts";
import type { Well } from "../sim/well.ts";

/** A board between two pieces, with only what its player can see. */
export interface Position {
  readonly well: Well;
  /** The piece to place, then the previews. */
  readonly queue: readonly Dealt[];
  readonly hold: Dealt | null;
  readonly combo: number;
  readonly lastClearHard: boolean;
}

/** How hard a bot looks. It is counted in positions, never in time, so a seed always gives the same game. */
export interface Effort {
  /** How many of the previews it uses. */
  readonly previews: number;
  /** How many positions it follows up for each of them. Modern rules, which show more, multiply this. */
  readonly breadth: number;
  /** How many of the best-looking placements it fails to notice. */
  readonly overlooked: number;
}

/** What holds for this one piece. */
export interface Situation {
  readonly effort: Effort;
  /** The falling piece, where it will be by the first press. */
  readonly piece: Piece;
  /** How far a piece falls before the first press. */
  readonly rowsLost: number;
  readonly mayHold: boolean;
  readonly incomingRows: number;
  /**
   * The shapes left in the bag after the last preview, sorted so as to hide their order, and empty before a new bag.
   * Given only under modern rules, and not where a game file chose the pieces, as no player could count those.
   */
  readonly bag?: readonly string[];
}

/** Where to lock, and whether to press hold first. */
export interface Plan {
  readonly piece: Piece;
  readonly spin: Spin;
  readonly hold: boolean;
}

export type BotMessage =
  | { readonly kind: "start"; readonly mode: string; readonly options: Options; readonly position: Position }
  /** Takes the place of any that has not been answered. */
  | { readonly kind: "suggest"; readonly id: number; readonly situation: Situation }
  /** The bot moves on to the position after `plan`, and may think about it before it is asked. */
  | { readonly kind: "play"; readonly plan: Plan }
  | { readonly kind: "newPiece"; readonly piece: Dealt }
  /** Cancels all thought, and forgets the position. */
  | { readonly kind: "stop" };

export type BotReply =
  | { readonly kind: "suggestion"; readonly id: number; readonly plan: Plan }
  /** The bot is of no further use. */
  | { readonly kind: "error"; readonly cause: string };

export interface Bot {
  tell(message: BotMessage): void;
  /** The latest, which may have come at any time since it was asked for. */
  readonly reply?: BotReply;
  /** It plans as if pieces hung where they appear, so its keys must be pressed before a piece has fallen far. */
  readonly ignoresFall?: boolean;
  /** Frees what it holds, such as a thread. */
  quit(): void;
}
