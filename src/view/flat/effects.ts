/** What answers a drop, a lock and a clear in a flat well. */
import { faded, mixed, WHITE } from "../../scene/colour.ts";
import { rect, sprite } from "../../scene/quads.ts";
import { centreOf } from "../../scene/scene.ts";
import { cellsOf } from "../../sim/piece.ts";
import type { Marks } from "../../sim/rules.ts";
import { cellOf, EMPTY, GREY, isFree, type Size } from "../../sim/well.ts";
import { drawBurst, weightOf } from "../juice.ts";
import { drawSpin } from "../moments.ts";
import { easeOut, progress } from "../motion.ts";
import { drawRunLine } from "../run_line.ts";
import { type Effect, effectsOf, type SeatShow } from "../show.ts";
import { colourOf, FRUIT_SPRITES } from "../piece_colours.ts";
import { cellBox, centreOfIndex, type Grid } from "./grid.ts";
import { drawCracks, drawTile, flashTile } from "./tiles.ts";
import type { Canvas } from "../canvas.ts";

const POP_MS = 220;
const QUAD_MS = 480;
/** The share of a step for which loose fruit is still falling, and nothing is marked. */
const FALLING_SHARE = 0.3;

/** Shows why cells are marked: a line through each run and a bar along each full row, `drawn` of the way. */
function drawReasons(canvas: Canvas, grid: Grid, size: Size, marks: Marks, drawn: number, opacity: number): void {
  for (const y of marks.layers) {
    const row = cellBox(grid, 0, y), width = grid.box.width * easeOut(drawn);
    const bar = { ...row, x: row.x + (grid.box.width - width) / 2, width };
    rect(canvas, bar, { fill: faded(WHITE, 0.6), radius: 5, blur: 5, opacity });
  }
  for (const run of marks.runs) {
    const [from, to] = [run[0], run.at(-1)!].map((index) => centreOfIndex(grid, size, index));
    drawRunLine(canvas, from, to, grid.cell, drawn, opacity);
  }
}

function drawMarks(canvas: Canvas, grid: Grid, { player, rules, nowMs }: SeatShow): void {
  if (!player.clearing) return;
  const { marks, sinceMs } = player.clearing;
  const fromMs = rules.loose ? rules.clearMs * FALLING_SHARE : 0,
    done = progress(nowMs - sinceMs, fromMs, rules.clearMs);
  if (rules.loose && done === 0) return;
  for (const index of marks.cells) {
    const [x, y] = cellOf(rules.size, index);
    flashTile(canvas, cellBox(grid, x, y), 0.12 + 0.3 * done);
    const cracks = player.well.cells[index] === GREY && !marks.layers.includes(y);
    if (cracks) drawCracks(canvas, cellBox(grid, x, y), index, 0.5 + 0.5 * easeOut(done));
  }
  drawReasons(canvas, grid, rules.size, marks, progress(done, -0.1, 0.6), 1);
}

/** Four rows at once leave bars of gold, which fly apart to the walls. */
function drawQuad(canvas: Canvas, grid: Grid, { marks, ageMs }: Effect<"clear">): void {
  const { accent } = canvas.theme, t = progress(ageMs, 0, QUAD_MS), { x, width } = grid.box;
  for (const y of t < 1 ? marks.layers : []) {
    const row = cellBox(grid, 0, y), left = width / 2 * (1 - easeOut(t));
    rect(canvas, { ...row, width }, { fill: faded(accent, 0.7 * (1 - t) ** 2), blur: grid.cell });
    for (const barX of [x, x + width - left]) {
      rect(canvas, { ...row, x: barX, width: left, height: row.height - 2 }, {
        fill: WHITE,
        bottom: accent,
        radius: 5,
      });
    }
  }
}

function drawClear(canvas: Canvas, grid: Grid, { rules: { size }, look }: SeatShow, clear: Effect<"clear">): void {
  const { marks, before, ageMs } = clear, weight = weightOf(clear);
  if (marks.layers.length >= 4 && !look.reducedMotion) drawQuad(canvas, grid, clear);
  const popped = progress(ageMs, 0, POP_MS);
  for (const index of look.reducedMotion ? [] : marks.cells) {
    const letter = String.fromCharCode(before[index]);
    const at = centreOfIndex(grid, size, index), fruit = FRUIT_SPRITES[letter];
    if (fruit && popped < 1) {
      sprite(canvas, fruit, at, grid.cell * (1 + easeOut(popped) * (0.7 + weight)), { opacity: 1 - popped });
    }
    const seed = index + clear.ms % 97;
    drawBurst(canvas, { from: at, size: grid.cell, colour: colourOf(letter), ageMs, weight, seed, isFruit: !!fruit });
  }
  if (popped < 1) drawReasons(canvas, grid, size, marks, 1, 1 - popped);
}

/** A streak above each column that a hard drop went down. */
export function drawDropTrails(canvas: Canvas, grid: Grid, show: SeatShow): void {
  for (const { from, rows, done } of effectsOf(show, "drop")) {
    const cells = cellsOf(from);
    cells.forEach(([x, y], i) => {
      if (cells.some((other) => other[0] === x && other[1] > y)) return;
      const foot = cellBox(grid, x, y - rows), height = Math.min(rows, 9) * grid.cell * (1 - done * 0.6);
      const colour = mixed(colourOf(from.paint[i]), WHITE, 0.4);
      const streak = { x: foot.x + 2, y: foot.y - height, width: foot.width - 3, height };
      rect(canvas, streak, { fill: faded(colour, 0), bottom: faded(colour, 0.35 * (1 - done)) });
    });
  }
}

/** A stack that has been swept away sinks and fades. */
export function drawSwept(canvas: Canvas, grid: Grid, show: SeatShow): void {
  for (const { before, done } of effectsOf(show, "sweep")) {
    before.forEach((cell, index) => {
      const [x, y] = cellOf(show.rules.size, index), sunk = y - done * done * show.rules.visibleHeight;
      if (cell === EMPTY || sunk < 0) return;
      drawTile(canvas, String.fromCharCode(cell), cellBox(grid, x, sunk), { opacity: 0.7 * (1 - done) });
    });
  }
}

export function drawEffects(canvas: Canvas, grid: Grid, show: SeatShow): void {
  const clears = effectsOf(show, "clear");
  for (const { piece, rests, done, ms } of effectsOf(show, "lock")) {
    if (clears.some((clear) => clear.ms >= ms && clear.marks.cells.length > 0)) continue;
    for (const [x, y] of cellsOf(piece).filter((cell, i) => !rests || rests[i][1] === cell[1])) {
      flashTile(canvas, cellBox(grid, x, y), 0.6 * (1 - done));
    }
  }
  for (const { tried, done } of effectsOf(show, "refused")) {
    const blocked = cellsOf(tried).filter((cell) => !isFree(show.player.well, ...cell));
    for (const [x, y] of blocked) flashTile(canvas, cellBox(grid, x, y), 0.6 * (1 - done), canvas.theme.alarm);
  }
  for (const { rows, stones, done } of effectsOf(show, "garbage")) {
    if (stones) continue;
    const { y } = cellBox(grid, 0, Math.min(rows, show.rules.visibleHeight) - 1);
    rect(canvas, { ...grid.box, y, height: grid.box.y + grid.box.height - y }, {
      fill: faded(WHITE, 0.4 * (1 - done)),
    });
  }
  drawMarks(canvas, grid, show);
  for (const clear of clears) drawClear(canvas, grid, show, clear);
  for (const { spun, at, done } of show.look.reducedMotion ? [] : clears) {
    if (spun && at) drawSpin(canvas, centreOf(cellBox(grid, at[0], at[1])), grid.cell, spun, done);
  }
}
