/** Jumps to any moment of a game, from the nearest snapshot before it. */
import type { GameEvent } from "../sim/events.ts";
import type { Match } from "../sim/state.ts";
import type { Game } from "../record/game.ts";
import { runUntil, startGame } from "./run.ts";

export const MOST_SNAPSHOTS = 2000;
/** Over all snapshots: each carries what is left of the file's queue. */
const MOST_QUEUED = 500_000;
const SHORTEST_GAP_MS = 1000;

export interface ClearMark {
  readonly ms: number;
  readonly seat: number;
  /** Rows or layers, or the step of the chain if that is more. At least 1. */
  readonly size: number;
}

export interface Timeline {
  readonly game: Game;
  /** The game's last tick, which may come before its `until`. */
  readonly endMs: number;
  readonly clears: readonly ClearMark[];
  /** The match at 0 ms, and at every multiple of `gapMs`. */
  readonly snapshots: readonly Match[];
  readonly gapMs: number;
}

function gapFor({ players, until }: Game): number {
  const queued = players.reduce((count, { queue = [] }) => count + queue.length, 0);
  return Math.max(SHORTEST_GAP_MS, Math.ceil((until + 1) / Math.min(MOST_SNAPSHOTS, MOST_QUEUED / queued)));
}

export function indexGame(game: Game): Timeline {
  const gapMs = gapFor(game), clears: ClearMark[] = [], snapshots: Match[] = [];
  function note(event: GameEvent): void {
    if (event.kind !== "clear" || event.marks.cells.length === 0) return;
    clears.push({ ms: event.ms, seat: event.seat, size: Math.max(event.marks.layers.length, event.step) });
  }
  const match = startGame(game, note);
  while (match.ms === snapshots.length * gapMs) {
    snapshots.push(structuredClone(match));
    runUntil(match, game.rules, game.inputs, Math.min(game.until, match.ms + gapMs), note);
  }
  return { game, endMs: match.ms, clears, snapshots, gapMs };
}

/** The match after tick `ms`, or at the nearer end of the game. The caller is free to play on with it. */
export function seek({ game, endMs, snapshots, gapMs }: Timeline, ms: number): Match {
  const untilMs = Math.max(0, Math.min(endMs, Math.floor(ms)));
  const match = structuredClone(snapshots[Math.floor(untilMs / gapMs)]);
  runUntil(match, game.rules, game.inputs, untilMs);
  return match;
}
