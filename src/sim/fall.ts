/** The fall clock and the lock delay. Only a new piece resets the clock: no key can. */
import { isHeld } from "./deal.ts";
import type { Tick } from "./events.ts";
import { lockPiece } from "./lock.ts";
import { lowerPiece } from "./motion.ts";
import { canFall } from "./piece.ts";
import type { Rules } from "./rules.ts";
import type { Player } from "./state.ts";

export const TICK_US = 1000;

/** How far one tick moves the fall clock. Counting this way, letting go of soft drop loses no progress. */
function tickUs(player: Player, rules: Rules, rowUs: number): number {
  return isHeld(player, "soft") ? rules.softTickUs(rowUs, player.handling) : TICK_US;
}

/** How many rows the clock calls for in this tick. */
function runClock({ player, rules, ms }: Tick): number {
  const rowUs = rules.rowUs(player.level);
  const worth = tickUs(player, rules, rowUs);
  if (rowUs === 0 || worth === Infinity) return Infinity;
  if (player.appearedMs === ms) return 0;
  player.fallUs += worth;
  if (player.fallUs < rowUs) return 0;
  const rows = Math.floor(player.fallUs / rowUs);
  player.fallUs -= rows * rowUs;
  return rows;
}

/** Moves the clock as `ticks` ticks would in which the piece neither falls nor locks. */
export function idleFall(player: Player, rules: Rules, ticks: number): void {
  if (!player.piece) return;
  const rowUs = rules.rowUs(player.level), worth = tickUs(player, rules, rowUs);
  if (rowUs === 0 || worth === Infinity) return;
  // The clock goes round under a piece that rests. Without gravity, the sum can outgrow a safe integer.
  const sum = player.fallUs + ticks * worth;
  player.fallUs = Number.isSafeInteger(sum)
    ? sum % rowUs
    : Number((BigInt(player.fallUs) + BigInt(ticks) * BigInt(worth)) % BigInt(rowUs));
}

export function runFall(tick: Tick): void {
  const { player, rules, ms } = tick;
  if (!player.piece) return;
  const rows = runClock(tick);
  const fallen = rows > 0 ? lowerPiece(tick, rows, isHeld(player, "soft") ? rules.dropPoints?.soft : 0) : 0;
  const locks = rules.lockDelay
    ? player.lockAtMs !== null && ms >= player.lockAtMs && !canFall(player.well, player.piece)
    : fallen < rows;
  if (!locks) return;
  player.hardFromMs = ms + player.handling.hardGuard;
  lockPiece(tick);
  runFall(tick); // At top speed the next piece, too, is down before any key can move it.
}

/** The first tick after `ms` in which the piece may fall or lock if no key changes. */
export function nextFallMs(player: Player, rules: Rules, ms: number): number {
  if (!player.piece) return Infinity;
  if (player.lockAtMs !== null && !canFall(player.well, player.piece)) return player.lockAtMs;
  const rowUs = rules.rowUs(player.level);
  return ms + Math.max(1, Math.ceil((rowUs - player.fallUs) / tickUs(player, rules, rowUs)));
}
