/** A flat well: its empty background, and what is in it. */
import { faded, WHITE } from "../../scene/colour.ts";
import { disc, rect } from "../../scene/quads.ts";
import { centreOf, type Scene, wholePixels } from "../../scene/scene.ts";
import { cellsOf, landed, type Piece } from "../../sim/piece.ts";
import type { Rules } from "../../sim/rules.ts";
import { cellOf, EMPTY, stackHeight } from "../../sim/well.ts";
import { dangerOf } from "../danger.ts";
import { progress } from "../motion.ts";
import { effectsOf, type SeatShow } from "../show.ts";
import { ALARM, DARK_INK, WELL } from "../theme.ts";
import { drawFrame } from "../woodwork.ts";
import { drawDropTrails, drawEffects } from "./effects.ts";
import { cellBox, type Grid } from "./grid.ts";
import { drawOutlineTile, drawTile } from "./tiles.ts";

const SETTLE_MS = 110;

export function drawEmptyWell(scene: Scene, grid: Grid, rules: Rules): void {
  drawFrame(scene, grid.box, rules.visibleHeight === rules.size.height);
  drawGridLines(scene, grid, rules);
}

export function drawGridLines(scene: Scene, { box, cell }: Grid, rules: Rules): void {
  rect(scene, box, { fill: WELL.top, bottom: WELL.bottom });
  const hair = wholePixels(scene, cell / 24);
  for (let x = 1; x < rules.size.width; x++) {
    rect(scene, { ...box, x: box.x + x * cell, width: hair }, { fill: WELL.grid });
  }
  for (let y = 1; y < rules.visibleHeight; y++) {
    rect(scene, { ...box, y: box.y + y * cell, height: hair }, { fill: WELL.grid });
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

function drawStack(scene: Scene, grid: Grid, show: SeatShow): void {
  const { well } = show.player;
  const lift = settling(show);
  const rows = Math.min(stackHeight(well), show.rules.visibleHeight + 2);
  for (let index = 0; index < rows * well.width; index++) {
    if (well.cells[index] === EMPTY) continue;
    const [x, y] = cellOf(well, index);
    drawTile(scene, String.fromCharCode(well.cells[index]), cellBox(grid, x, y + lift(x, y)), show.look);
  }
}

function drawPiece(scene: Scene, grid: Grid, { player, rules, look, hint }: SeatShow, piece: Piece): void {
  const landing = look.landingOutline ? cellsOf(landed(player.well, piece)) : [];
  landing.forEach(([x, y], i) => drawOutlineTile(scene, piece.paint[i], cellBox(grid, x, y)));
  if (hint) {
    cellsOf(hint).forEach(([x, y], i) => {
      drawTile(scene, hint.paint[i], cellBox(grid, x, y), { opacity: 0.45 });
      rect(scene, cellBox(grid, x, y), { fill: WHITE, outline: 2, radius: 5 });
    });
  }
  cellsOf(piece).forEach(([x, y], i) => drawTile(scene, piece.paint[i], cellBox(grid, x, y), look));
  if (rules.lockDelay) return; // Kicks move a modern piece, so its pivot says little.
  const [x, y] = rules.shapes[piece.shape].centre;
  const pivot = centreOf(cellBox(grid, piece.x + x, piece.y + y));
  disc(scene, pivot, grid.cell * 0.15, { fill: DARK_INK });
  disc(scene, pivot, grid.cell * 0.1, { fill: WHITE });
}

export function drawWellContents(scene: Scene, grid: Grid, show: SeatShow): void {
  if (show.hidden) return;
  const danger = dangerOf(show.rules, show.player);
  const glow = { fill: faded(ALARM, 0.4 * danger), bottom: faded(ALARM, 0) };
  if (danger > 0) rect(scene, { ...grid.box, height: grid.cell * 5 }, glow);
  drawDropTrails(scene, grid, show);
  drawStack(scene, grid, show);
  if (show.player.piece) drawPiece(scene, grid, show, show.player.piece);
  drawEffects(scene, grid, show);
}
