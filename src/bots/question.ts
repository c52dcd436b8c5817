/** What a bot is told and what it answers. Both are plain data, so that they can pass to and from a worker. */
import type { Mode, Options } from "../modes/mode.ts";
import { type Dealt, dropDistance, moved, type Piece } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Player } from "../sim/state.ts";
import type { Well } from "../sim/well.ts";
import type { Target } from "./route.ts";

export interface BotGame {
  readonly mode: Mode;
  readonly options: Options;
  readonly rules: Rules;
  readonly seed: number;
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

/** Only what the player can see. */
export interface Question {
  readonly mode: string;
  readonly options: Options;
  readonly effort: Effort;
  readonly well: Well;
  /** The falling piece, where it will be by the first press. */
  readonly piece: Piece;
  /** How far a piece falls before the first press. */
  readonly rowsLost: number;
  readonly previews: readonly Dealt[];
  readonly hold: Dealt | null;
  readonly mayHold: boolean;
  readonly combo: number;
  readonly lastClearHard: boolean;
  readonly incomingRows: number;
}

/** Where to lock, and whether to press hold first. */
export interface Plan extends Target {
  readonly hold: boolean;
}

/** `plan` is filled in when it is ready. */
export interface Thought {
  plan?: Plan;
}

export type Thinker = (question: Question) => Thought;

/** `player` must have a falling piece. */
export function questionFor(game: BotGame, player: Player, effort: Effort, rowsLost: number): Question {
  const { well, hold, combo, lastClearHard } = player, piece = player.piece!;
  const previews = player.queue.slice(0, Math.min(game.rules.previews, effort.previews));
  return {
    mode: game.mode.id,
    options: game.options,
    effort,
    well: { ...well, cells: well.cells.slice() },
    piece: moved(piece, 0, -Math.min(rowsLost, dropDistance(well, piece)), 0),
    rowsLost,
    previews: previews.map(({ shape, paint }) => ({ shape, paint })),
    hold,
    mayHold: game.rules.actions.includes("hold") && !player.holdUsed,
    combo,
    lastClearHard,
    incomingRows: player.incoming.reduce((sum, { rows }) => sum + rows, 0),
  };
}
