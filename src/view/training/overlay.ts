/** What a trainer draws over the well: outlines of where pieces go, and a bubble of words and keys. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { cover } from "../../scene/runs.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import { paragraph, paragraphHeight, text } from "../../scene/text.ts";
import type { FlatCell } from "../../sim/shape.ts";
import { type Canvas, moved } from "../canvas.ts";
import { cellBox, type Grid, gridOn } from "../flat/grid.ts";
import { colourOf } from "../piece_colours.ts";
import type { KeyHelp, Show } from "../show.ts";
import { playLayout } from "../touch/layout.ts";
import { seatingOf } from "../touch/seating.ts";
import { drawKeyList } from "../ui/keycaps.ts";

export interface PieceOutline {
  readonly shape: string;
  readonly cells: readonly FlatCell[];
}

export interface Bubble {
  readonly words: string;
  /** In order. A line with no keys is for a touch screen. */
  readonly steps?: readonly KeyHelp[];
}

const CELL = 25;
const FRAME = 16;
const DESK_FOOT = { x: 400, y: 573 };
const BUBBLE = { width: 216, size: 15, stepHeight: 24 };

/** The well with its frame, as the game has drawn it. */
function framedWell({ sheet }: Canvas, show: Show): Box {
  if (sheet.shape !== "desk") return seatingOf(sheet, show, playLayout(sheet, show).picture).boards[0];
  const width = show.rules.size.width * CELL + 2 * FRAME, height = (show.rules.visibleHeight + 2) * CELL + FRAME;
  return { x: DESK_FOOT.x - width / 2, y: DESK_FOOT.y + FRAME - height, width, height };
}

/** One line round the whole piece, which sets it apart from the landing outline's four squares. */
function drawOutline(canvas: Canvas, grid: Grid, { shape, cells }: PieceOutline): void {
  const colour = colourOf(shape), thickness = 2, inset = 1;
  const isOpen = (x: number, y: number): boolean => !cells.some((cell) => cell[0] === x && cell[1] === y);
  for (const [x, y] of cells) {
    const [left, right, top, bottom] = [isOpen(x - 1, y), isOpen(x + 1, y), isOpen(x, y + 1), isOpen(x, y - 1)];
    const cell = cellBox(grid, x, y);
    const box = {
      x: cell.x + inset * +left,
      y: cell.y + inset * +top,
      width: cell.width - inset * (+left + +right),
      height: cell.height - inset * (+top + +bottom),
    };
    rect(canvas, box, { fill: faded(colour, 0.16) });
    if (left) rect(canvas, { ...box, width: thickness }, { fill: colour });
    if (right) rect(canvas, { ...box, x: box.x + box.width - thickness, width: thickness }, { fill: colour });
    if (top) rect(canvas, { ...box, height: thickness }, { fill: colour });
    if (bottom) rect(canvas, { ...box, y: box.y + box.height - thickness, height: thickness }, { fill: colour });
  }
}

export function drawOutlines(canvas: Canvas, show: Show, outlines: readonly PieceOutline[]): void {
  const well = framedWell(canvas, show), scale = well.width / (show.rules.size.width * CELL + 2 * FRAME);
  const scaled = moved(canvas, { x: centreOf(well).x, y: well.y + well.height }, scale);
  const grid = gridOn(scaled, show.rules, { x: 0, y: -FRAME }, CELL);
  for (const outline of outlines) drawOutline(scaled, grid, outline);
}

/** It stands high in the well: under the piece as that appears, and clear of an opener's rows. */
export function drawBubble(canvas: Canvas, show: Show, { words, steps = [] }: Bubble): void {
  const { notice, accent, ink } = canvas.theme, { size, stepHeight } = BUBBLE, well = framedWell(canvas, show);
  const width = Math.min(BUBBLE.width, well.width);
  const wordsHeight = words ? paragraphHeight(words, size, width - 20) : 0, { x } = centreOf(well);
  const height = wordsHeight + steps.length * stepHeight + 16;
  const box = { x: x - width / 2, y: well.y + well.height * 0.23, width, height };
  cover(canvas, box);
  rect(canvas, box, { fill: notice, radius: 14 });
  rect(canvas, box, { fill: faded(accent, 0.8), radius: 14, outline: 2 });
  paragraph(canvas, words, { x, y: box.y + 19 }, width - 20, { size, fill: accent, align: "centre" });
  steps.forEach((step, i) => {
    const line = { ...grown(box, -6), y: box.y + 8 + wordsHeight + i * stepHeight, height: stepHeight };
    if (step.keys.length > 0) drawKeyList(canvas, [step], line);
    else text(canvas, step.does, centreOf(line), { size: 14, fill: ink, align: "centre", fit: line.width });
  });
}
