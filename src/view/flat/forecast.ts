/** The landing outline among loose fruit: where each would come to rest, and what would burst. */
import { faded, WHITE } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { grown } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { addToStack } from "../../sim/lock.ts";
import type { Piece } from "../../sim/piece.ts";
import type { Marks, Rules } from "../../sim/rules.ts";
import { cellOf, GREY, removeCells, type Well } from "../../sim/well.ts";
import type { Canvas } from "../canvas.ts";
import type { SeatShow } from "../show.ts";
import { cellBox, centreOfIndex, type Grid } from "./grid.ts";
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

/** What bursts at once is ringed in white, and what follows in gold, under the length of the chain. */
export function drawForecast(canvas: Canvas, grid: Grid, { rules, player: { well } }: SeatShow, landing: Piece): void {
  const { accent, darkInk, ink } = canvas.theme, steps = forecast(rules, well, landing);
  steps.forEach((cells, step) => {
    for (const index of cells) {
      const [x, y] = cellOf(well, index), box = cellBox(grid, x, y);
      if (well.cells[index] === GREY) {
        drawCracks(canvas, box, index, 0.5);
        continue;
      }
      if (step === 0) flashTile(canvas, box, 0.2);
      const ring = { fill: step === 0 ? WHITE : faded(accent, 0.9), outline: grid.cell * (step === 0 ? 0.1 : 0.06) };
      rect(canvas, grown(box, -grid.cell * 0.02), { ...ring, radius: grid.cell * 0.2 });
    }
  });
  if (steps.length < 2) return;
  const { x } = centreOfIndex(grid, well, landing.x);
  const at = {
    x,
    y: Math.max(grid.box.y + grid.cell / 2, cellBox(grid, 0, landing.y + landing.form.max[1]).y - grid.cell / 2),
  };
  const style = { size: grid.cell * 0.7, fill: ink, bottom: accent, edge: darkInk, align: "centre" } as const;
  text(canvas, canvas.say("forecast-chain", { steps: String(steps.length) }), at, style);
}
