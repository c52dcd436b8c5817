/** A flat well: its empty background, and what is in it. */
import { faded, WHITE } from "../../scene/colour.ts";
import { disc, rect } from "../../scene/quads.ts";
import { centreOf, wholePixels } from "../../scene/scene.ts";
import { cellsOf, landed, type Piece } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import { cellOf, EMPTY, stackHeight } from "../../sim/well.ts";
import { dangerOf } from "../danger.ts";
import { progress } from "../motion.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import { drawFrame } from "../woodwork.ts";
import { drawDropTrails, drawEffects } from "./effects.ts";
import { cellBox, type Grid } from "./grid.ts";
import { drawOutlineTile, drawTile } from "./tiles.ts";
import type { Canvas } from "../canvas.ts";

const SETTLE_MS = 110;

export function drawEmptyWell(canvas: Canvas, grid: Grid, rules: Rules): void {
  drawFrame(canvas, grid.box, rules.visibleHeight === rules.size.height);
  drawGridLines(canvas, grid, rules);
}

export function drawGridLines(canvas: Canvas, { box, cell }: Grid, rules: Rules): void {
  const { well } = canvas.theme;
  rect(canvas, box, { fill: well.top, bottom: well.bottom });
  const hair = wholePixels(canvas, cell / 24);
  for (let x = 1; x < rules.size.width; x++) {
    rect(canvas, { ...box, x: box.x + x * cell, width: hair }, { fill: well.grid });
  }
  for (let y = 1; y < rules.visibleHeight; y++) {
    rect(canvas, { ...box, y: box.y + y * cell, height: hair }, { fill: well.grid });
  }
}

/** How many rows above its place each cell is still drawn, while the stack drops after a clear. */
function settling(show: SeatShow): (x: number, y: number) => number {
  const clear = effectsOf(show, "clear").at(-1);
  const lockedSince = clear && effectsOf(show, "lock").some((lock) => lock.ms > clear.ms);
  if (!clear || lockedSince || show.look.reducedMotion || show.rules.clearMs === 0 || clear.ageMs >= SETTLE_MS) {
    return () => 0;
  }
  const left = 1 - progress(clear.ageMs, 0, SETTLE_MS) ** 2;
  const removed = clear.marks.cells.map((index) => cellOf(show.rules.size, index));
  return (x, y) => left * removed.reduce((rows, cell) => cell[0] === x && cell[1] <= y + rows ? rows + 1 : rows, 0);
}

function drawStack(canvas: Canvas, grid: Grid, show: SeatShow): void {
  const { well } = show.player;
  const lift = settling(show);
  const rows = Math.min(stackHeight(well), show.rules.visibleHeight + 2);
  for (let index = 0; index < rows * well.width; index++) {
    if (well.cells[index] === EMPTY) continue;
    const [x, y] = cellOf(well, index);
    drawTile(canvas, String.fromCharCode(well.cells[index]), cellBox(grid, x, y + lift(x, y)), show.look);
  }
}

function drawPiece(canvas: Canvas, grid: Grid, { player, rules, look, hint }: SeatShow, piece: Piece): void {
  const landing = look.landingOutline ? cellsOf(landed(player.well, piece)) : [];
  landing.forEach(([x, y], i) => drawOutlineTile(canvas, piece.paint[i], cellBox(grid, x, y)));
  if (hint) {
    cellsOf(hint).forEach(([x, y], i) => {
      drawTile(canvas, hint.paint[i], cellBox(grid, x, y), { opacity: 0.45 });
      rect(canvas, cellBox(grid, x, y), { fill: WHITE, outline: 2, radius: 5 });
    });
  }
  cellsOf(piece).forEach(([x, y], i) => drawTile(canvas, piece.paint[i], cellBox(grid, x, y), look));
  if (rules.lockDelay) return; // Kicks move a modern piece, so its pivot says little.
  const [x, y] = rules.shapes[piece.shape].centre;
  const pivot = centreOf(cellBox(grid, piece.x + x, piece.y + y));
  disc(canvas, pivot, grid.cell * 0.15, { fill: canvas.theme.darkInk });
  disc(canvas, pivot, grid.cell * 0.1, { fill: WHITE });
}

export function drawWellContents(canvas: Canvas, grid: Grid, show: SeatShow): void {
  const { alarm } = canvas.theme;
  if (show.hidden) return;
  const danger = dangerOf(show.rules, show.player);
  const glow = { fill: faded(alarm, 0.4 * danger), bottom: faded(alarm, 0) };
  if (danger > 0) rect(canvas, { ...grid.box, height: grid.cell * 5 }, glow);
  drawDropTrails(canvas, grid, show);
  drawStack(canvas, grid, show);
  if (show.player.piece) drawPiece(canvas, grid, show, show.player.piece);
  drawEffects(canvas, grid, show);
}
