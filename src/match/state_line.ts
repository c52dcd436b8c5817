/** A match as the commands print it. */
import { hashMatch } from "../sim/hash.ts";
import { cellsOf, type Piece } from "../sim/piece.ts";
import type { Rules } from "../sim/rules.ts";
import type { Match, Player } from "../sim/state.ts";
import { writeBoard } from "../record/board_text.ts";
import type { Game } from "../record/game.ts";

interface PieceState {
  readonly shape: string;
  readonly cells: number[][];
  readonly fruits?: string;
}

interface PlayerState extends Pick<Player, "pieces" | "lines" | "score" | "level" | "attack"> {
  readonly board: string[];
  readonly piece: PieceState | null;
}

export interface StateLine extends Pick<Match, "ms" | "status" | "winner"> {
  readonly mode: string;
  readonly hash: string;
  readonly players: PlayerState[];
}

function pieceState(rules: Rules, piece: Piece): PieceState {
  const cells = cellsOf(piece).map((cell) => cell.slice(0, rules.size.depth === 1 ? 2 : 3));
  return rules.fruits ? { shape: piece.shape, cells, fruits: piece.paint } : { shape: piece.shape, cells };
}

export function stateLine({ mode, rules }: Game, match: Match): StateLine {
  const players = match.players.map(({ well, piece, pieces, lines, score, level, attack }) => {
    return { board: writeBoard(well), piece: piece && pieceState(rules, piece), pieces, lines, score, level, attack };
  });
  return { mode: mode.id, ms: match.ms, status: match.status, winner: match.winner, hash: hashMatch(match), players };
}
