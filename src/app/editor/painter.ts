/** The cursor and the brush, and what pointers and keys do with them on the well. */
import type { Point } from "../../scene/scene.ts";
import type { Cell } from "../../sim/geometry.ts";
import { stackHeight } from "../../sim/well.ts";
import { cellUnder, type Slice } from "../../view/editor/well.ts";
import type { Bench } from "./bench.ts";
import { withPosition } from "./draft.ts";
import { brushesOf, ERASER, letterAt, painted, wellOf } from "./edits.ts";

/** Room to spawn in can be painted as high as a fumen reaches. */
const SPARE_ROWS = 3;
const SCROLL_ROWS = 4;

export interface WellPainter {
  brush(): string;
  chooseBrush(index: number): void;
  cursor(): Cell;
  /** How many rows or layers can be painted. */
  height(): number;
  /** The lowest of `rows` in view, or the layer in view. */
  low(rows: number): number;
  /** As on the screen, so that y is down. Answers whether there was a cell that way. */
  move(slice: Slice, way: readonly number[]): boolean;
  /** To the next layer or the next few rows. */
  climb(slice: Slice, by: number): void;
  pointAt(cell: Cell): void;
  /** Paints at the cursor. A stroke that begins on the brush's own colour erases. `stroke` tells one from the next. */
  paint(stroke: unknown, letter?: string): void;
  /** Paints every cell on the way, as a quick hand jumps several. */
  drag(slice: Slice, stroke: Point, from: Point, to: Point): void;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function createPainter(bench: Bench): WellPainter {
  let chosen = "#", at: Cell = [0, 0, 0], scrolled = 0, ink: { stroke: unknown; letter: string } | undefined;
  const brushes = (): string[] => brushesOf(bench.draft.position.rules);
  const brush = (): string => brushes().includes(chosen) ? chosen : "#";

  function height(): number {
    const { position } = bench.draft, { size, visibleHeight } = position.rules;
    return clamp(stackHeight(wellOf(position)), Math.min(size.height, visibleHeight + SPARE_ROWS), size.height);
  }

  /** An undo or a paste may have changed the well under it. */
  function inside([x, y, z]: Cell): Cell {
    const { width, depth } = bench.draft.position.rules.size;
    return [clamp(x, 0, width - 1), clamp(y, 0, height() - 1), clamp(z, 0, depth - 1)];
  }

  const cursor = (): Cell => inside(at), isFlat = (): boolean => bench.draft.position.rules.size.depth === 1;

  function low(rows: number): number {
    const [, y] = cursor();
    return isFlat() ? clamp(clamp(scrolled, y - rows + 1, y), 0, height() - rows) : y;
  }

  function paint(stroke: unknown, given?: string): void {
    const { draft } = bench, was = letterAt(draft.position, cursor());
    if (!ink || ink.stroke !== stroke) ink = { stroke, letter: given ?? (was === brush() ? ERASER : brush()) };
    if (was !== ink.letter) bench.change(withPosition(draft, painted(draft.position, cursor(), ink.letter)), stroke);
  }

  return {
    brush,
    chooseBrush: (index) => void (chosen = brushes()[index] ?? chosen),
    cursor,
    height,
    low,
    move({ rows }, [across, down]): boolean {
      const [x, y, z] = cursor();
      at = inside(isFlat() ? [x + across, y - down, z] : [x + across, y, z + down]);
      scrolled = low(rows);
      return at.join() !== [x, y, z].join();
    },
    climb(slice, by): void {
      const [x, y, z] = cursor();
      if (isFlat()) scrolled = clamp(slice.low + by * SCROLL_ROWS, 0, Math.max(0, height() - slice.rows));
      at = inside([x, isFlat() ? clamp(y, scrolled, scrolled + slice.rows - 1) : y + by, z]);
    },
    pointAt: (cell) => void (at = cell),
    paint,
    drag(slice, stroke, from, to): void {
      const steps = Math.max(1, Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y) / slice.grid.cell));
      for (let step = 0; step <= steps; step++) {
        const share = step / steps;
        const cell = cellUnder(slice, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
        if (!cell) continue;
        at = cell;
        paint(stroke);
      }
    },
  };
}
