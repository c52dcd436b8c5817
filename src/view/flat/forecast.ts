/** The landing outline among loose fruit: where each would come to rest, and what would burst. */
import { WHITE } from "../../scene/colour.ts";
import { disc, rect } from "../../scene/quads.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { addToStack } from "../../sim/lock.ts";
import type { Piece } from "../../sim/piece.ts";
import type { Marks, Rules } from "../../sim/rules.ts";
import { cellOf, GREY, removeCells, type Well } from "../../sim/well.ts";
import type { Canvas } from "../canvas.ts";
import type { SeatShow } from "../show.ts";
import { cellBox, type Grid } from "./grid.ts";
import { drawCracks, flashTile } from "./tiles.ts";

/** For each step of the chain that the landed piece would set off, its cells by where they are before any bursts. */
export function forecast(rules: Rules, before: Well, landing: Piece): number[][] {
  const well = { ...before, cells: before.cells.slice() }, steps: number[][] = [];
  addToStack(rules, well, landing);
  // A second well falls in step with the first, and holds where each cell began, counting from 1.
  const origins = { ...well, cells: well.cells.map((cell, index) => cell && index + 1) };
  for (let marks: Marks; (marks = rules.mark(well)).cells.length > 0;) {
    steps.push(marks.cells.map((index) => origins.cells[index] - 1));
    removeCells(well, marks.cells);
    removeCells(origins, marks.cells);
  }
  return steps;
}

/** `step` counts from 1. What bursts at once is ringed, and what follows has the number of its step. */
function drawFate(canvas: Canvas, box: Box, step: number): void {
  const { ink, darkInk } = canvas.theme, cell = box.width;
  if (step === 1) flashTile(canvas, box, 0.12);
  rect(canvas, box, { fill: WHITE, outline: cell * (step === 1 ? 0.1 : 0.04), radius: cell * 0.2 });
  if (step === 1) return;
  const corner = { x: box.x + cell * 0.26, y: box.y + cell * 0.26 };
  disc(canvas, corner, cell * 0.22, { fill: ink });
  text(canvas, String(step), corner, { size: cell * 0.38, fill: darkInk, align: "centre", fit: cell * 0.38 });
}

export function drawForecast(canvas: Canvas, grid: Grid, { rules, player: { well } }: SeatShow, landing: Piece): void {
  const { accent, darkInk, ink } = canvas.theme, steps = forecast(rules, well, landing);
  steps.forEach((cells, i) => {
    for (const index of cells) {
      const [x, y] = cellOf(well, index);
      if (well.cells[index] === GREY) drawCracks(canvas, cellBox(grid, x, y), index, 0.5);
      else drawFate(canvas, cellBox(grid, x, y), i + 1);
    }
  });
  if (steps.length < 2) return;
  const over = centreOf(cellBox(grid, landing.x, Math.min(well.height - 1, landing.y + landing.form.max[1] + 1)));
  const style = { size: grid.cell * 0.7, fill: ink, bottom: accent, edge: darkInk, align: "centre" } as const;
  text(canvas, canvas.say("forecast-chain", { steps: String(steps.length) }), over, style);
}
