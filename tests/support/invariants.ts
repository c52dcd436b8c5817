/** What holds in every mode at every tick. It imports nothing from src, so it shares no mistake with the engine. */
import assert from "node:assert/strict";

export interface WellSize {
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

/** One player of a state line. */
export interface SeenPlayer {
  readonly board: readonly string[];
  readonly piece: { readonly cells: readonly (readonly number[])[] } | null;
}

/** As much of an event as says how many cells came or went. */
export interface SeenEvent {
  readonly kind: string;
  readonly piece?: { readonly paint: string };
  readonly marks?: { readonly cells: readonly number[] };
  readonly rows?: number;
}

export function assertNoOverlap({ width, depth, height }: WellSize, { board, piece }: SeenPlayer): void {
  assert.ok(board.length <= height, "the stack is higher than the well");
  const cells = piece?.cells ?? [];
  assert.equal(new Set(cells.map(String)).size, cells.length, "the piece overlaps itself");
  for (const [x, y, z = 0] of cells) {
    assert.ok(x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < depth, `${[x, y, z]} is outside the well`);
    assert.equal(board[board.length - 1 - y]?.split("/")[z][x] ?? ".", ".", `${[x, y, z]} overlaps the stack`);
  }
}

export function countCells(board: readonly string[]): number {
  return board.join("").replace(/[./]/g, "").length;
}

function cellsGained({ width, depth }: WellSize, { kind, piece, marks, rows }: SeenEvent): number {
  if (kind === "lock") return piece!.paint.length;
  if (kind === "clear") return -marks!.cells.length;
  return kind === "garbage" ? rows! * (width * depth - 1) : 0;
}

/** `events` are all that happened to one player between the two boards. */
export function assertCellsAddUp(
  size: WellSize,
  before: readonly string[],
  events: readonly SeenEvent[],
  after: readonly string[],
): void {
  const expected = events.reduce(
    (count, event) => event.kind === "sweep" ? 0 : count + cellsGained(size, event),
    countCells(before),
  );
  assert.equal(countCells(after), expected, "cells were lost or made");
}
