/** A match as the commands print it. */
import { hashMatch } from "../sim/hash.ts";
import { cellsOf, type Piece } from "../sim/piece.ts";
import { placesOf } from "../sim/places.ts";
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
  readonly chain: number;
}

export interface StateLine extends Pick<Match, "ms" | "status" | "winner"> {
  readonly mode: string;
  readonly places?: number[];
  readonly hash: string;
  readonly players: PlayerState[];
}

function pieceState(rules: Rules, piece: Piece): PieceState {
  const cells = cellsOf(piece).map((cell) => cell.slice(0, rules.size.depth === 1 ? 2 : 3));
  return rules.fruits ? { shape: piece.shape, cells, fruits: piece.paint } : { shape: piece.shape, cells };
}

export function stateLine({ mode, rules }: Game, match: Match): StateLine {
  const players = match.players.map(({ well, piece, pieces, lines, score, level, attack, longestChain: chain }) => {
    const falling = piece && pieceState(rules, piece);
    return { board: writeBoard(well), piece: falling, pieces, lines, score, level, attack, chain };
  });
  const { ms, status, winner } = match, places = winner === null ? {} : { places: placesOf(match, rules) };
  return { mode: mode.id, ms, status, winner, ...places, hash: hashMatch(match), players };
}
