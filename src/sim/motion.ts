/** Every way that the falling piece moves, and what each does to its lock delay. */
import { type Shift, SHIFTS } from "./actions.ts";
import { emit, type Tick } from "./events.ts";
import type { Turn } from "./geometry.ts";
import { canFall, dropDistance, fits, moved, type Piece } from "./piece.ts";

/** Puts the piece somewhere new. `steered` says that a move or a turn took it there. */
export function setPiece({ player, rules, ms }: Tick, piece: Piece, steered: boolean): void {
  player.piece = piece;
  if (!rules.lockDelay) return;
  const lowestY = piece.y + piece.form.min[1];
  // Once it has rested, moves in the air count too: else a turn that lands it again would be a free restart.
  const hasRested = player.lockAtMs !== null || player.lockRestarts > 0;
  if (lowestY < player.lowestY) {
    player.lowestY = lowestY;
    player.lockRestarts = 0;
    player.lockAtMs = null;
  } else if (steered && hasRested && player.lockRestarts < rules.lockDelay.restarts) {
    player.lockRestarts++;
    player.lockAtMs = null;
  }
  if (!canFall(player.well, piece)) player.lockAtMs ??= ms + rules.lockDelay.ms(player.level);
}

/** Moves one cell sideways, and answers whether it could. */
export function shiftPiece(tick: Tick, shift: Shift): boolean {
  const { player } = tick;
  if (!player.piece) return false;
  const [dx, , dz] = SHIFTS[shift];
  const piece = moved(player.piece, dx, 0, dz);
  if (!fits(player.well, piece)) return false;
  player.lastTurn = null;
  setPiece(tick, piece, true);
  emit(tick, { kind: "shift" });
  return true;
}

export function turnPiece(tick: Tick, turn: Turn): void {
  const { player, rules, ms } = tick;
  const from = player.piece;
  if (!from) return;
  const { piece, kick } = rules.turn(player.well, from, turn);
  if (!fits(player.well, piece)) return emit(tick, { kind: "refused", tried: piece });
  player.lastTurn = { turn, kick };
  player.repeatFromMs = ms + player.handling.dasCut;
  setPiece(tick, piece, true);
  emit(tick, { kind: "turn", turn, from });
}

/** Moves down as many of `rows` as are free, and answers how many that was. */
export function lowerPiece(tick: Tick, rows: number, pointsPerRow = 0): number {
  const { player } = tick;
  if (!player.piece) return 0;
  const fallen = Math.min(rows, dropDistance(player.well, player.piece));
  if (fallen === 0) return 0;
  player.score += fallen * pointsPerRow;
  player.lastTurn = null;
  setPiece(tick, moved(player.piece, 0, -fallen, 0), false);
  emit(tick, { kind: "fall" });
  return fallen;
}
