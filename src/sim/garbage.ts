/** Grey rows: sending, cancelling and raising them. */
import { targetOf } from "./aim.ts";
import { emit, type Tick } from "./events.ts";
import { dropStones } from "./loose.ts";
import { setPiece } from "./motion.ts";
import { fits, moved } from "./piece.ts";
import { below, roll } from "./random.ts";
import type { Rules } from "./rules.ts";
import type { Player } from "./state.ts";
import { GREY, layerSize, pushLayer } from "./well.ts";

/** Rows that reach a board that plays apart. Like an input, it is given from outside and recorded. */
export interface Arrival {
  readonly ms: number;
  readonly seat: number;
  readonly from: number;
  readonly rows: number;
}

/** Never the last one again, or two attacks would be cleared as one. */
function nextGap(player: Player): number {
  const size = layerSize(player.well);
  const step = player.lastGap < 0 ? 1 + below(player.random.garbage, size) : 1 + below(player.random.garbage, size - 1);
  return player.lastGap = (player.lastGap + step) % size;
}

/** Among loose cells, garbage falls from above. It must wait under such rules, so that it comes between two pieces. */
function rain(tick: Tick, rows: number): void {
  const { player } = tick, gap = nextGap(player);
  const fallen = Array.from({ length: rows }, () => dropStones(player.well, gap)).filter((row) => row.length > 0);
  if (fallen.length < rows) player.outcome ??= "buried";
  if (fallen.length > 0) emit(tick, { kind: "garbage", rows: fallen.length, stones: fallen.flat() });
}

/** Raises rows that share a gap unless garbage is messy, one at a time, so that the piece is lifted only when one reaches it. */
function raise(tick: Tick, rows: number): void {
  if (tick.rules.loose) return rain(tick, rows);
  const { player, rules: { garbageMess } } = tick;
  let gap = nextGap(player), risen = 0;
  while (risen < rows && !player.outcome) {
    if (risen > 0 && garbageMess && roll(player.random.garbage) < garbageMess) gap = nextGap(player);
    if (pushLayer(player.well, GREY, gap)) risen++;
    else player.outcome = "buried";
    if (player.piece && !fits(player.well, player.piece)) {
      const lifted = moved(player.piece, 0, 1, 0);
      if (fits(player.well, lifted)) setPiece(tick, lifted, false);
      else player.outcome = "buried";
    }
  }
  if (player.outcome) player.piece = null;
  if (player.clearing) player.clearing = { ...player.clearing, marks: tick.rules.mark(player.well) };
  if (risen > 0) emit(tick, { kind: "garbage", rows: risen });
}

/** Takes up to `most` rows off the front of what is waiting, and answers how many of each attack. */
function takeIncoming({ incoming }: Player, most: number, readyByMs: number): number[] {
  const taken: number[] = [];
  while (most > 0 && incoming.length > 0 && incoming[0].readyMs <= readyByMs) {
    const rows = Math.min(most, incoming[0].rows);
    taken.push(rows);
    most -= rows;
    incoming[0].rows -= rows;
    if (incoming[0].rows === 0) incoming.shift();
  }
  return taken;
}

export function raiseIncoming(tick: Tick, most: number): void {
  for (const rows of takeIncoming(tick.player, most, tick.ms)) raise(tick, rows);
}

export function raiseOwed(tick: Tick): void {
  for (let owed = tick.rules.garbageOwed?.(tick.player) ?? 0; owed > 0; owed--) raise(tick, 1);
}

export function nextTideMs({ risen = 0 }: Player, { tide }: Rules): number {
  return tide?.dueMs(risen) ?? Infinity;
}

export function runTide(tick: Tick): void {
  const { player, rules, ms } = tick;
  if (!rules.tide || player.outcome || ms < nextTideMs(player, rules)) return;
  player.risen = (player.risen ?? 0) + 1;
  raise(tick, 1);
  if (!player.outcome) player.score += rules.tide.points;
}

/** The rows that a clear sends at this time beyond its own. */
export function extraAttack({ risingAttack }: Rules, ms: number): number {
  return risingAttack ? Math.max(0, 1 + Math.floor((ms - risingAttack.fromMs) / risingAttack.everyMs)) : 0;
}

/** The `extra` rows cancel nothing, or two players could answer each other for ever. */
export function makeAttack({ player, rules }: Tick, rows: number, extra: number): void {
  player.attack += rows + extra;
  const cancelled = rules.garbageWait ? takeIncoming(player, rows, Infinity) : [];
  player.outgoing += cancelled.reduce((left, taken) => left - taken, rows + extra);
}

function sendAttacks(players: readonly Player[], senders: readonly Tick[]): void {
  // All aim before any attack lands, as one that lands changes who attacked last.
  const targets = senders.map(({ rules, seat }) => rules.versus ? targetOf(players, seat) : undefined);
  senders.forEach((tick, i) => {
    const { player, rules, seat, ms } = tick, rows = player.outgoing, target = targets[i];
    player.outgoing = 0;
    if (!target) return;
    const rival = players[target.seat];
    rival.incoming.push({ rows, readyMs: ms + (rules.garbageWait?.ms ?? 0) });
    emit(tick, { kind: "attack", rows, to: target.seat });
    if (players.length === 2) return;
    rival.lastAttacker = seat;
    if (target.inTurn) player.lastInTurn = target.seat;
  });
}

function launch(tick: Tick): void {
  if (tick.rules.versus) emit(tick, { kind: "launch", rows: tick.player.outgoing });
  tick.player.outgoing = 0;
}

function arrive(players: readonly Player[], tick: Tick, { from, rows }: Arrival): void {
  const { player, rules, seat, ms } = tick;
  player.incoming.push({ rows, readyMs: ms + (rules.garbageWait?.ms ?? 0) });
  emit({ ...tick, seat: from }, { kind: "attack", rows, to: seat });
  if (players.length === 2) return;
  player.lastAttacker = from;
  if (players[from].aim === "aimInTurn") players[from].lastInTurn = seat;
}

/** Runs after every player still in the match has stepped, so that no seat has an edge. */
export function exchangeGarbage(
  players: readonly Player[],
  ticks: readonly Tick[],
  arrivals: readonly Arrival[],
): void {
  const senders = ticks.filter((tick) => tick.player.outgoing > 0);
  if (senders[0]?.rules.apart) senders.forEach(launch);
  else if (senders.length > 0) sendAttacks(players, senders);
  for (const tick of ticks) {
    for (const arrival of arrivals) if (arrival.seat === tick.seat) arrive(players, tick, arrival);
    const { incoming, clearing } = tick.player;
    if (incoming.length === 0 || tick.rules.garbageWait) continue;
    const betweenSteps = clearing && clearing.step > 1 && clearing.sinceMs === tick.ms;
    if (!clearing || betweenSteps) raiseIncoming(tick, Infinity);
  }
}
