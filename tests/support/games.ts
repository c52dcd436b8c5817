/** Plays game files the way the `run` command does, and reports what a test wants to know. */
import { readGame } from "../../src/record/read.ts";
import { runGame } from "../../src/match/run.ts";
import { type StateLine, stateLine } from "../../src/match/state_line.ts";
import type { GameEvent } from "../../src/sim/events.ts";
import type { GameFile } from "./game_file.ts";

export * from "./game_file.ts";

export type SeatState = StateLine["players"][number];

export function stateAt(file: GameFile, until = file.until): StateLine {
  const game = readGame({ ...file, until });
  return stateLine(game, runGame(game));
}

export function playerAt(file: GameFile, until = file.until, seat = 0): SeatState {
  return stateAt(file, until).players[seat];
}

export function cellsAt(file: GameFile, until = file.until, seat = 0): number[][] {
  const { piece } = playerAt(file, until, seat);
  if (!piece) throw new Error(`seat ${seat} has no falling piece`);
  return piece.cells;
}

export function eventsOf(file: GameFile): GameEvent[] {
  const events: GameEvent[] = [];
  runGame(readGame(file), (event) => events.push(event));
  return events;
}

/** The ticks in which something of this kind happened to one player. */
export function timesOf(file: GameFile, kind: GameEvent["kind"], seat = 0): number[] {
  return eventsOf(file).filter((event) => event.kind === kind && event.seat === seat).map((event) => event.ms);
}

/** How often each name occurs. */
export function tally(names: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** Whether every count lies within 4.5 standard deviations of an even share. */
export function isEven(counts: Map<string, number>): boolean {
  const share = [...counts.values()].reduce((sum, count) => sum + count) / counts.size;
  return [...counts.values()].every((count) => Math.abs(count - share) <= 4.5 * Math.sqrt(share));
}
