/** What presses do, and how held directions repeat. */
import { type Action, isAim, isShift, type Shift } from "./actions.ts";
import { holdPiece, isHeld } from "./deal.ts";
import { emit, type Tick } from "./events.ts";
import { lockPiece } from "./lock.ts";
import { lowerPiece, shiftPiece, turnPiece } from "./motion.ts";
import type { HeldKey, Player } from "./state.ts";

const OPPOSITE: Record<Shift, Shift> = { left: "right", right: "left", away: "toward", toward: "away" };

export function press(tick: Tick, action: Action): void {
  const { player, rules, ms } = tick;
  if (action === "resign") {
    player.piece = player.clearing = null;
    player.outcome = "resigned";
    return;
  }
  if (action === "charge") return charge(tick);
  if (isAim(action)) {
    player.aim = action;
    return emit(tick, { kind: "aim" });
  }
  if (isHeld(player, action)) return;
  player.held = player.held.concat({ action, sinceMs: ms });
  emit(tick, { kind: "press", action });
  if (isShift(action)) shiftPiece(tick, action);
  else if (action === "soft") lowerPiece(tick, 1, rules.dropPoints?.soft);
  else if (action === "hard") hardDrop(tick);
  else if (action === "hold") holdPiece(tick);
  else turnPiece(tick, action);
}

export function release(player: Player, action: Action): void {
  player.held = player.held.filter((key) => key.action !== action);
}

/** The first repeat then comes one beat from now. */
function charge({ player, ms }: Tick): void {
  const sinceMs = ms + player.handling.arr - player.handling.das;
  player.held = player.held.map((key) => isShift(key.action) && sinceMs < key.sinceMs ? { ...key, sinceMs } : key);
}

function hardDrop(tick: Tick): void {
  const from = tick.player.piece;
  if (!from || tick.ms < tick.player.hardFromMs) return;
  emit(tick, { kind: "drop", from, rows: lowerPiece(tick, Infinity, tick.rules.dropPoints?.hard) });
  lockPiece(tick);
}

/** The first tick from `ms` on in which a held key repeats; never, for most keys. */
export function nextRepeatMs(player: Player, key: HeldKey, ms: number): number {
  if (!isShift(key.action)) return Infinity;
  const opposite = OPPOSITE[key.action];
  // An overruled direction keeps its own beat, so it resumes without charging again.
  if (player.held.findIndex((other) => other.action === opposite) > player.held.indexOf(key)) return Infinity;
  const { das, arr } = player.handling;
  const firstMs = key.sinceMs + das;
  const fromMs = Math.max(ms, firstMs, player.repeatFromMs);
  if (arr === 0) return fromMs;
  return firstMs + Math.ceil((Math.max(fromMs, key.sinceMs + 1) - firstMs) / arr) * arr;
}

export function autoShift(tick: Tick): void {
  const { player, ms } = tick;
  for (const key of player.held) {
    if (!isShift(key.action) || nextRepeatMs(player, key, ms) !== ms) continue;
    while (shiftPiece(tick, key.action) && player.handling.arr === 0) continue;
  }
}
