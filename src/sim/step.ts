/** One millisecond of a match. */
import { type Input, isShift, SHIFTS } from "./actions.ts";
import { emit, type GameEvent, type Tick } from "./events.ts";
import { nextFallMs, runFall } from "./fall.ts";
import { exchangeGarbage } from "./garbage.ts";
import { autoShift, nextRepeatMs, press, release } from "./keys.ts";
import { runClearing } from "./lock.ts";
import { fits, moved } from "./piece.ts";
import type { Rules } from "./rules.ts";
import type { Match, Player } from "./state.ts";

/** Runs the next tick with that tick's inputs, in order. A finished match stays as it is. */
export function step(match: Match, rules: Rules, inputs: readonly Input[]): GameEvent[] {
  const events: GameEvent[] = [];
  if (match.status !== "playing") return events;
  match.ms++;
  runTick(match, ticksOf(match, rules, events), inputs);
  return events;
}

export function ticksOf(match: Match, rules: Rules, events: GameEvent[]): Tick[] {
  return match.players.map((player, seat) => ({ rules, player, seat, ms: match.ms, events }));
}

export function runTick(match: Match, ticks: readonly Tick[], inputs: readonly Input[]): void {
  for (const tick of ticks) stepPlayer(tick, inputs);
  exchangeGarbage(ticks);
  if (!match.players.some((player) => player.outcome)) return;
  finish(match);
  emit(ticks[0], { kind: "end" });
}

function stepPlayer(tick: Tick, inputs: readonly Input[]): void {
  const { player, rules } = tick;
  for (const { seat, action, down } of inputs) {
    if (seat !== tick.seat || player.outcome) continue;
    if (down) press(tick, action);
    else release(player, action);
  }
  autoShift(tick);
  runClearing(tick);
  runFall(tick);
  if (tick.ms === rules.timeLimitMs) player.outcome ??= "won";
}

function finish(match: Match): void {
  const { players } = match;
  match.status = players[0].outcome === "won" ? "won" : "over";
  if (players.length === 1) return;
  const standing = players.findIndex((player) => !player.outcome);
  match.winner = standing < 0 ? "draw" : standing;
}

/** The earliest tick in which anything can happen without a new input. Until then, ticks only count. */
export function nextChangeMs(match: Match, rules: Rules): number {
  if (match.status !== "playing") return Infinity;
  const times = match.players.map((player) => nextPlayerChangeMs(player, rules, match.ms));
  return Math.min(rules.timeLimitMs ?? Infinity, ...times);
}

function nextPlayerChangeMs(player: Player, rules: Rules, ms: number): number {
  const { piece, well, clearing } = player;
  if (!piece) return clearing ? clearing.sinceMs + rules.clearMs : Infinity;
  const free = player.held.filter(({ action }) => {
    return isShift(action) && fits(well, moved(piece, SHIFTS[action][0], 0, SHIFTS[action][2]));
  });
  return Math.min(nextFallMs(player, rules, ms), ...free.map((key) => nextRepeatMs(player, key, ms + 1)));
}
