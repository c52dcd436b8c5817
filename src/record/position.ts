/** One board with the pieces to come: what a fumen holds, and what the editor edits. */
import type { Ordered, PlayerSetup } from "../sim/start.ts";
import type { Match } from "../sim/state.ts";
import { layerSize, stackHeight } from "../sim/well.ts";
import type { Game } from "./game.ts";

export interface BoardSetup extends Pick<PlayerSetup, "hold"> {
  /** The well's first cells, from the floor up. */
  readonly board: Uint8Array;
  /** The piece in play comes first. */
  readonly queue: readonly Ordered[];
}

export function isUnplayed({ inputs, until }: Game): boolean {
  return inputs.length === 0 && until === 0;
}

/** The board as it stands, with the pieces that the game was given or that its player can see. */
export function boardSetupAt(game: Game, match: Match, seat = 0): BoardSetup {
  const { well, piece, hold, queue, pieces } = match.players[seat], given = game.players[seat] ?? {};
  const board = well.cells.slice(0, stackHeight(well) * layerSize(well));
  if (isUnplayed(game) && match.ms === 0) return { board, queue: given.queue ?? [], hold: given.hold };
  const taken = pieces + (piece ? 1 : 0) + (hold && !given.hold ? 1 : 0);
  const coming = queue.slice(0, Math.max(game.rules.previews, (given.queue?.length ?? 0) - taken));
  const bare = ({ shape, paint }: Ordered): Ordered => game.rules.fruits ? { shape, paint } : { shape };
  return { board, queue: [...piece ? [piece] : [], ...coming].map(bare), hold: hold ? bare(hold) : undefined };
}
