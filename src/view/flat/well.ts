/** A flat well: its empty background, and what is in it. */
import { type Colour, faded, WHITE } from "../../scene/colour.ts";
import { disc, rect } from "../../scene/quads.ts";
import { centreOf, grown, wholePixels } from "../../scene/scene.ts";
import { restsOf } from "../../sim/loose.ts";
import { cellsOf, landed, type Piece } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import { cellOf, EMPTY, stackHeight } from "../../sim/well.ts";
import { drawCallouts } from "../callouts.ts";
import { dangerOf } from "../danger.ts";
import { drawMoments, knockOutOf } from "../moments.ts";
import type { SeatShow } from "../show.ts";
import { drawFrame } from "../woodwork.ts";
import { calloutRoom } from "./callout_room.ts";
import { drawDropTrails, drawEffects, drawSwept } from "./effects.ts";
import { liftsOf } from "./falling.ts";
import { drawForecast } from "./forecast.ts";
import { cellBox, type Grid } from "./grid.ts";
import { drawAttackWarning, drawFloorWarning } from "./pressure.ts";
import { drawOutlineTile, drawTile } from "./tiles.ts";
import type { Canvas } from "../canvas.ts";

/** A wave of stone runs up the stack of a player who has lost. */
const WAVE_ROWS = 9;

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

function drawStack(canvas: Canvas, grid: Grid, show: SeatShow): void {
  const { well } = show.player;
  const lift = liftsOf(show), waveY = (knockOutOf(show) ?? -1) * (show.rules.visibleHeight + 2 * WAVE_ROWS);
  const rows = Math.min(stackHeight(well), show.rules.visibleHeight + 2);
  for (let index = 0; index < rows * well.width; index++) {
    if (well.cells[index] === EMPTY) continue;
    const [x, y] = cellOf(well, index), drawnY = y + lift(x, y);
    if (drawnY > well.height - 1) continue;
    drawTile(
      canvas,
      y < waveY && y > waveY - WAVE_ROWS ? "#" : String.fromCharCode(well.cells[index]),
      cellBox(grid, x, drawnY),
      show.look,
    );
  }
}

function drawLanding(canvas: Canvas, grid: Grid, show: SeatShow, landing: Piece): void {
  const cells = show.rules.loose ? restsOf(show.player.well, landing) : cellsOf(landing);
  cells.forEach(([x, y], i) => drawOutlineTile(canvas, landing.paint[i], cellBox(grid, x, y)));
  if (show.rules.loose) drawForecast(canvas, grid, show, landing);
}

/** Where the piece lies over the hint, the hint's ring goes inside its own. */
function drawRings(canvas: Canvas, grid: Grid, piece: Piece, ring: Colour, hint?: Piece): void {
  for (const [x, y] of cellsOf(piece)) {
    const box = cellBox(grid, x, y);
    rect(canvas, box, { fill: ring, outline: 3, radius: 5 });
    if (hint && cellsOf(hint).some((cell) => cell[0] === x && cell[1] === y)) {
      rect(canvas, grown(box, -3), { fill: WHITE, outline: 2, radius: 3 });
    }
  }
}

function drawPiece(canvas: Canvas, grid: Grid, show: SeatShow, piece: Piece): void {
  const { player, rules, look, hint, ring } = show;
  if (ring) rect(canvas, grid.box, { fill: faded(canvas.theme.well.top, 0.5) });
  if (look.landingOutline) drawLanding(canvas, grid, show, landed(player.well, piece));
  if (hint) {
    cellsOf(hint).forEach(([x, y], i) => {
      drawTile(canvas, hint.paint[i], cellBox(grid, x, y), { opacity: 0.45 });
      rect(canvas, cellBox(grid, x, y), { fill: WHITE, outline: 2, radius: 5 });
    });
  }
  cellsOf(piece).forEach(([x, y], i) => drawTile(canvas, piece.paint[i], cellBox(grid, x, y), look));
  if (ring) return drawRings(canvas, grid, piece, ring, hint);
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
  drawSwept(canvas, grid, show);
  drawAttackWarning(canvas, grid, show);
  drawStack(canvas, grid, show);
  drawFloorWarning(canvas, grid, show);
  drawMoments(canvas, grid.box, show);
  drawEffects(canvas, grid, show);
  if (show.player.piece) drawPiece(canvas, grid, show, show.player.piece);
  drawCallouts(canvas, show, calloutRoom(grid, show));
}
