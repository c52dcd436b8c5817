/** An opener's diagram as places for pieces, and what is left of it as they are filled. */
import { cellsOf, type Piece } from "../sim/piece.ts";
import type { FlatCell } from "../sim/shape.ts";
import type { Opener } from "./openers.ts";

/** Every diagram is this wide. A cell is known by its row times this, plus its column. */
export const DIAGRAM_WIDTH = 10;

/** Where one piece goes. */
export interface PieceSlot {
  readonly shape: string;
  /** In rising order. */
  readonly cells: readonly number[];
  /** The bag in which it is played, counting from 1. */
  readonly bag: number;
  /** The rows that it must clear by a T-spin, or 0. */
  readonly spinRows: number;
}

export interface OpenerLayout {
  readonly slots: readonly PieceSlot[];
  /** Cells that any pieces may fill, once the slots are. */
  readonly free: readonly number[];
  /** The diagram's rows that have not been cleared, from the floor up. */
  readonly rows: readonly number[];
}

const MIRRORED_SHAPES: Readonly<Record<string, string>> = { L: "J", J: "L", S: "Z", Z: "S" };

function readDiagram(diagram: readonly string[], spins: Opener["spins"], mirrored: boolean): OpenerLayout {
  const marks = diagram.toReversed().flatMap((row) => mirrored ? [...row].reverse() : [...row]);
  const cellsMarked = (mark: string): number[] => marks.flatMap((other, cell) => other === mark ? [cell] : []);
  const slots = [...new Set(marks)].filter((mark) => !".*".includes(mark)).map((mark): PieceSlot => {
    const cells = cellsMarked(mark), letter = mark.toUpperCase();
    if (mark in spins) return { shape: "T", cells, bag: Number(mark), spinRows: spins[mark] };
    return { shape: mirrored && MIRRORED_SHAPES[letter] || letter, cells, bag: mark === letter ? 1 : 2, spinRows: 0 };
  });
  return { slots, free: cellsMarked("*"), rows: diagram.map((_, y) => y) };
}

export function layoutsOf({ diagrams, spins }: Opener, mirrored: boolean): OpenerLayout[] {
  return diagrams.map((diagram) => readDiagram(diagram, spins, mirrored));
}

/** Its spins are made, or its free cells are filled. A piece that the pay-off can do without may be left over. */
export function hasPaidOff({ slots, free }: OpenerLayout): boolean {
  return free.length === 0 && slots.every(({ spinRows }) => spinRows === 0);
}

/** Where a slot's cells are in the well. Rows that are still to be cleared may lie between them. */
export function cellsInWell({ rows }: OpenerLayout, { cells }: PieceSlot): FlatCell[] {
  return cells.map((cell) => [cell % DIAGRAM_WIDTH, rows.indexOf(Math.floor(cell / DIAGRAM_WIDTH))]);
}

/** The slot that `piece` fills, if it lies where the layout has a place for it. */
export function slotFilledBy({ slots, free, rows }: OpenerLayout, piece: Piece): PieceSlot | undefined {
  const cells = cellsOf(piece).map(([x, y]) => rows[y] * DIAGRAM_WIDTH + x).sort((a, b) => a - b);
  const slot = slots.find((slot) => slot.cells.every((cell, i) => cell === cells[i]));
  const isFree = cells.every((cell) => free.includes(cell));
  return slot ?? (isFree ? { shape: piece.shape, cells, bag: 2, spinRows: 0 } : undefined);
}

export function withFilled(layout: OpenerLayout, slot: PieceSlot): OpenerLayout {
  const slots = layout.slots.filter((other) => other !== slot);
  return { ...layout, slots, free: layout.free.filter((cell) => !slot.cells.includes(cell)) };
}

/** `layers` are heights in the well. */
export function withCleared(layout: OpenerLayout, layers: readonly number[]): OpenerLayout {
  return { ...layout, rows: layout.rows.filter((_, y) => !layers.includes(y)) };
}
