/** One cell, and one piece shown outside the well. */
import { BLACK, faded, mixed, WHITE } from "../../scene/colour.ts";
import { line, rect, sprite } from "../../scene/quads.ts";
import { type Box, centreOf, type Point, wholePixels } from "../../scene/scene.ts";
import type { Form } from "../../sim/shape.ts";
import { scatter } from "../motion.ts";
import { colourOf, FRUIT_SPRITES } from "../piece_colours.ts";
import { drawPattern } from "./patterns.ts";
import type { Canvas } from "../canvas.ts";

const ROUNDNESS = 0.2;
const CRACKS = 4;

/** A cell less the hairline that parts it from its neighbours. */
function faceOf(canvas: Canvas, { x, y, width }: Box): Box {
  const gap = wholePixels(canvas, width / 24);
  return { x: x + gap, y: y + gap, width: width - gap, height: width - gap };
}

export interface TileStyle {
  readonly patterns?: boolean;
  /** Squares of one colour, for all but fruit. */
  readonly plainTiles?: boolean;
  readonly opacity?: number;
}

export function drawTile(canvas: Canvas, letter: string, cell: Box, style: TileStyle = {}): void {
  const { patterns, plainTiles, opacity = 1 } = style, colour = colourOf(letter), fruit = FRUIT_SPRITES[letter];
  rect(
    canvas,
    faceOf(canvas, cell),
    plainTiles && !fruit ? { fill: colour, opacity } : {
      // A deeper tile under fruit, so that the fruit stands out from it.
      fill: fruit ? mixed(colour, BLACK, 0.24) : mixed(colour, WHITE, 0.06),
      bottom: mixed(colour, BLACK, fruit ? 0.5 : 0.14),
      overlay: fruit ?? ("#=".includes(letter) ? "stone" : "gloss"),
      radius: letter === "=" ? 0 : cell.width * ROUNDNESS,
      opacity,
    },
  );
  if (patterns) drawPattern(canvas, letter, faceOf(canvas, cell), opacity);
}

export function drawOutlineTile(canvas: Canvas, letter: string, cell: Box): void {
  const face = faceOf(canvas, cell), colour = colourOf(letter), radius = cell.width * ROUNDNESS;
  rect(canvas, face, { fill: faded(colour, 0.12), radius });
  rect(canvas, face, { fill: faded(colour, 0.8), radius, outline: cell.width * 0.065 });
  const fruit = FRUIT_SPRITES[letter];
  if (fruit) sprite(canvas, fruit, centreOf(face), cell.width * 0.66, { opacity: 0.42 });
}

export function flashTile(canvas: Canvas, cell: Box, brightness: number, colour = WHITE): void {
  rect(canvas, faceOf(canvas, cell), { fill: faded(colour, brightness), radius: cell.width * ROUNDNESS });
}

/** Crooked lines out from a stone's middle, `spread` of the way to its edge. `seed` sets their directions. */
export function drawCracks(canvas: Canvas, cell: Box, seed: number, spread: number): void {
  const middle = centreOf(cell), style = { fill: canvas.theme.darkInk }, reach = cell.width * 0.46 * spread;
  const along = (angle: number, share: number): Point => ({
    x: middle.x + Math.cos(angle) * reach * share,
    y: middle.y + Math.sin(angle) * reach * share,
  });
  for (let i = 0; i < CRACKS; i++) {
    const angle = (i + 0.6 * scatter(seed, i)) / CRACKS * 2 * Math.PI, bend = along(angle + 0.45, 0.5);
    line(canvas, middle, bend, cell.width * 0.07, style);
    line(canvas, bend, along(angle, 1), cell.width * 0.045, style);
  }
}

export function drawForm(
  canvas: Canvas,
  form: Form,
  paint: string,
  centre: Point,
  largestCell: number,
  style: TileStyle,
): void {
  const cell = wholePixels(canvas, largestCell);
  const left = centre.x - (form.min[0] + form.max[0] + 1) / 2 * cell;
  const top = centre.y + (form.min[1] + form.max[1] - 1) / 2 * cell;
  form.cells.forEach(([x, y], i) => {
    drawTile(canvas, paint[i], { x: left + x * cell, y: top - y * cell, width: cell, height: cell }, style);
  });
}
