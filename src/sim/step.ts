/** One millisecond of a match. */
import { type Input, isShift, SHIFTS } from "./actions.ts";
import { emit, type GameEvent, type Tick } from "./events.ts";
import { idleFall, nextFallMs, runFall } from "./fall.ts";
import { type Arrival, exchangeGarbage, nextTideMs, runTide } from "./garbage.ts";
import { autoShift, nextRepeatMs, press, release } from "./keys.ts";
import { runClearing, runEntry } from "./lock.ts";
import { fits, moved } from "./piece.ts";
import { placesOf } from "./places.ts";
import type { Rules } from "./rules.ts";
import type { Match, Player } from "./state.ts";

/** Runs the next tick with that tick's inputs, in order. A finished match stays as it is. */
export function step(match: Match, rules: Rules, inputs: readonly Input[], arrivals?: readonly Arrival[]): GameEvent[] {
  const events: GameEvent[] = [];
  if (match.status !== "playing") return events;
  match.ms++;
  runTick(match, ticksOf(match, rules, events), inputs, arrivals);
  return events;
}

/** Does what stepping through `ms` would. It must be before `nextChangeMs`, and no input may be due by then. */
export function skipIdle(match: Match, rules: Rules, ms: number): void {
  if (match.status !== "playing" || ms <= match.ms) return;
  for (const player of match.players) if (!player.outcome) idleFall(player, rules, ms - match.ms);
  match.ms = ms;
}

/** One for each player who is still in the match. */
export function ticksOf(match: Match, rules: Rules, events: GameEvent[]): Tick[] {
  return match.players.map((player, seat) => ({ rules, player, seat, ms: match.ms, events }))
    .filter(({ player }) => player.leftMs === null);
}

export function runTick(
  match: Match,
  ticks: readonly Tick[],
  inputs: readonly Input[],
  arrivals: readonly Arrival[] = [],
): void {
  for (const tick of ticks) stepPlayer(tick, inputs);
  exchangeGarbage(match.players, ticks, arrivals);
  const ended = ticks.filter(({ player }) => player.outcome);
  if (ended.length === 0) return;
  const [{ rules }] = ticks;
  if (ticks.length - ended.length <= (rules.versus ? 1 : 0)) {
    finish(match, rules);
    return emit(ticks[0], { kind: "end" });
  }
  for (const tick of ended) {
    tick.player.leftMs = match.ms;
    emit(tick, { kind: "out" });
  }
}

export function stepPlayer(tick: Tick, inputs: readonly Input[]): void {
  const { player, rules } = tick;
  for (const { seat, action, down } of inputs) {
    if (seat !== tick.seat || player.outcome) continue;
    if (down) press(tick, action);
    else release(player, action);
  }
  autoShift(tick);
  runClearing(tick);
  runEntry(tick);
  runTide(tick);
  runFall(tick);
  if (tick.ms === rules.timeLimitMs) player.outcome ??= "won";
}

function finish(match: Match, rules: Rules): void {
  const alone = match.players.length === 1;
  match.status = alone && match.players[0].outcome === "won" ? "won" : "over";
  if (alone) return;
  const places = placesOf(match, rules), first = places.indexOf(1);
  match.winner = first === places.lastIndexOf(1) ? first : "draw";
}

/** The earliest tick in which anything can happen without a new input. Until then, ticks only count. */
export function nextChangeMs(match: Match, rules: Rules): number {
  if (match.status !== "playing") return Infinity;
  let soonestMs = rules.timeLimitMs ?? Infinity;
  for (const player of match.players) {
    if (!player.outcome) soonestMs = Math.min(soonestMs, nextPlayerChangeMs(player, rules, match.ms));
  }
  return Math.max(match.ms + 1, soonestMs);
}

export function nextPlayerChangeMs(player: Player, rules: Rules, ms: number): number {
  const { piece, well, clearing } = player;
  const tideMs = nextTideMs(player, rules);
  if (!piece) return Math.min(tideMs, clearing ? clearing.sinceMs + rules.clearMs : player.entersAtMs ?? Infinity);
  let soonestMs = Math.min(tideMs, nextFallMs(player, rules, ms));
  for (const key of player.held) {
    if (!isShift(key.action) || !fits(well, moved(piece, SHIFTS[key.action][0], 0, SHIFTS[key.action][2]))) continue;
    soonestMs = Math.min(soonestMs, nextRepeatMs(player, key, ms + 1));
  }
  return soonestMs;
}
