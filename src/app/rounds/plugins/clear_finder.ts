/** Looks for a perfect clear in the pieces that the player can see, a little at a time, and draws what it finds. */
import { rowsDue } from "../../../bots/driving/steering.ts";
import { bitShapesFor, boardOf } from "../../../bots/engines/modern/bit_rows.ts";
import { moveOf, pieceOf } from "../../../bots/engines/modern/moves.ts";
import { type SolutionStep, solve, type Solving } from "../../../bots/engines/modern/solver.ts";
import { cellsOf, type Piece } from "../../../sim/piece.ts";
import type { Rules } from "../../../sim/rules.ts";
import type { Player } from "../../../sim/state.ts";
import { EMPTY, layerAt, type Well } from "../../../sim/well.ts";
import type { Canvas } from "../../../view/canvas.ts";
import type { Show } from "../../../view/show.ts";
import { drawBubble, drawOutlines, type PieceOutline } from "../../../view/training/overlay.ts";

export interface ClearFinder {
  /** Starts afresh, for the piece that is falling. */
  look(player: Player): void;
  /** Does about a millisecond of the search. */
  think(): void;
  isThinking(): boolean;
  /** Where the next piece goes, if a way has been found. */
  next(): Piece | undefined;
  draw(canvas: Canvas, show: Show, showsHow: boolean): void;
}

/** On the board as it is now, so a piece that is placed after a clear may be in two parts. */
function outlinesOf(well: Well, way: readonly SolutionStep[]): PieceOutline[] {
  let rows = Array.from({ length: well.height }, (_, y) => {
    return { y, gaps: layerAt(well, y).filter((cell) => cell === EMPTY).length };
  });
  return way.map(({ shape, move }) => {
    const piece = pieceOf(shape, move), cells = cellsOf(piece).map(([x, y]) => [x, rows[y].y] as const);
    for (const [, y] of cellsOf(piece)) rows[y].gaps--;
    rows = rows.filter(({ gaps }) => gaps > 0);
    return { shape: piece.shape, cells };
  });
}

export function createClearFinder(rules: Rules): ClearFinder {
  const shapes = bitShapesFor(rules.turning!);
  let solving: Solving | undefined, way: SolutionStep[] | undefined, liked: SolutionStep[] | undefined;
  return {
    look(player): void {
      const { well, piece, queue, hold, holdUsed } = player;
      const previews = queue.slice(0, rules.previews).map(({ shape }) => ({ shape: shapes[shape] }));
      liked = way ?? liked;
      way = undefined;
      solving = !piece ? undefined : solve({
        board: boardOf(well),
        queue: [{ shape: shapes[piece.shape], start: moveOf(piece) }, ...previews],
        hold: hold ? shapes[hold.shape] : undefined,
        holdsFrom: rules.actions.includes("hold") ? +holdUsed : Infinity,
        rowsLost: rowsDue(rules, player, 0),
        liked,
      });
    },
    think(): void {
      const slice = solving?.next();
      if (slice?.done) [way, solving] = [slice.value, undefined];
    },
    isThinking: () => solving !== undefined,
    next: () => way && pieceOf(way[0].shape, way[0].move),
    draw(canvas, show, showsHow): void {
      if (!way) return;
      if (showsHow) drawOutlines(canvas, show, outlinesOf(show.match.players[0].well, way));
      const words = canvas.say("perfect-within-reach", { pieces: String(way.length) });
      drawBubble(canvas, show, { words, steps: showsHow ? [] : [{ keys: [], does: canvas.say("perfect-ask-how") }] });
    },
  };
}
