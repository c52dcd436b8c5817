/** What answers a lock, a refused turn and a clear in a 3D well. */
import { type Colour, faded, WHITE } from "../../scene/colour.ts";
import type { Draw } from "../../scene/mesh.ts";
import { type Box, boxAround, centreOf, type Point } from "../../scene/scene.ts";
import type { Cell } from "../../sim/geometry.ts";
import { cellsOf, landed } from "../../sim/piece.ts";
import type { Marks } from "../../sim/rules.ts";
import { cellOf, isFree } from "../../sim/well.ts";
import { drawCallouts } from "../callouts.ts";
import { drawJuice } from "../juice.ts";
import { progress } from "../motion.ts";
import { drawRunLine } from "../run_line.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import { cubeColour, cubesMesh } from "./bricks.ts";
import type { Lens } from "./lens.ts";
import type { Canvas } from "../canvas.ts";

/** A cleared layer of a large well would otherwise throw thousands of drops. */
const MOST_BURSTS = 60;
/** How many cells wide a cube can look, seen corner on. */
const CUBE_SPAN = 1.75;

/** Flashes show through the stack, since what they point at is often inside it. */
export function flashes(show: SeatShow, alarm: Colour): Draw[] {
  const { player: { well, clearing }, rules, nowMs } = show;
  const flash = (cells: readonly Cell[], colour: Colour, strength: number): Draw => {
    return { mesh: cubesMesh(cells, () => ({ colour: faded(colour, strength), detail: strength })), material: "xray" };
  };
  const draws = [
    ...effectsOf(show, "lock").map(({ piece, done }) => flash(cellsOf(piece), WHITE, 0.5 * (1 - done))),
    ...effectsOf(show, "refused").map(({ tried, done }) => {
      return flash(cellsOf(tried).filter((cell) => !isFree(well, ...cell)), alarm, 0.85 * (1 - done));
    }),
  ];
  if (!clearing) return draws;
  const strength = 0.25 + 0.5 * progress(nowMs - clearing.sinceMs, 0, rules.clearMs);
  return [...draws, flash(clearing.marks.cells.map((index) => cellOf(well, index)), WHITE, strength)];
}

export function drawBursts(canvas: Canvas, lens: Lens, view: Box, show: SeatShow): void {
  const { player: { well, piece, clearing }, rules, nowMs } = show;
  const placeOf = (index: number): Point => {
    const [x, y, z] = cellOf(well, index);
    return lens.project([x + 0.5, y + 0.5, z + 0.5]);
  };
  const drawRuns = ({ runs }: Marks, length: number, opacity: number): void => {
    for (const run of runs) {
      drawRunLine(canvas, placeOf(run[0]), placeOf(run.at(-1)!), lens.cell * 0.7, length, opacity);
    }
  };
  if (clearing) drawRuns(clearing.marks, progress(nowMs - clearing.sinceMs, -20, 120), 1);
  for (const { marks, before, ageMs } of effectsOf(show, "clear")) {
    drawRuns(marks, 1, 1 - progress(ageMs, 0, 220));
    const every = Math.ceil(marks.cells.length / MOST_BURSTS);
    for (const index of marks.cells.filter((_, i) => i % every === 0)) {
      const colour = cubeColour(rules, String.fromCharCode(before[index]), cellOf(well, index)[1]);
      if (!show.look.reducedMotion) {
        drawJuice(canvas, placeOf(index), lens.cell, colour, { ageMs, seed: index, drops: 4 });
      }
    }
  }
  const { x, y } = centreOf(view), cells = piece ? [...cellsOf(piece), ...cellsOf(landed(well, piece))] : [];
  const keepClear = cells.map(([x, y, z]) =>
    boxAround(lens.project([x + 0.5, y + 0.5, z + 0.5]), lens.cell * CUBE_SPAN)
  );
  drawCallouts(canvas, show, { placeOf: () => ({ x, y }), banner: { x, y: y - 120 }, keepClear });
}
