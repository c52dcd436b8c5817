/**
 * One board of a match whose rules are `apart`, run by itself. `match.ms` is that board's own clock, and its `players`
 * may be shared with the other boards. The board comes to just what it would if all were stepped together.
 */
import type { Input } from "./actions.ts";
import { emit, type GameEvent } from "./events.ts";
import { idleFall } from "./fall.ts";
import { type Arrival, exchangeGarbage } from "./garbage.ts";
import type { Rules } from "./rules.ts";
import type { Match } from "./state.ts";
import { nextPlayerChangeMs, stepPlayer } from "./step.ts";

/** The seat must still be playing. Whether its end is the match's too is not for one board to know. */
export function stepApart(
  match: Match,
  rules: Rules,
  seat: number,
  inputs: readonly Input[],
  arrivals: readonly Arrival[],
): GameEvent[] {
  const player = match.players[seat], tick = { rules, player, seat, ms: ++match.ms, events: [] };
  stepPlayer(tick, inputs);
  exchangeGarbage(match.players, [tick], arrivals);
  if (player.outcome) {
    player.leftMs = match.ms;
    emit(tick, { kind: "out" });
  }
  return tick.events;
}

export function skipIdleApart(match: Match, rules: Rules, seat: number, ms: number): void {
  if (ms <= match.ms) return;
  idleFall(match.players[seat], rules, ms - match.ms);
  match.ms = ms;
}

export function nextChangeApartMs(match: Match, rules: Rules, seat: number): number {
  return Math.min(rules.timeLimitMs ?? Infinity, nextPlayerChangeMs(match.players[seat], rules, match.ms));
}
