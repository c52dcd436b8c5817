/** A mark for each shape's tiles, for players who cannot tell the colours apart. */
import { faded } from "../../scene/colour.ts";
import { disc, line, rect } from "../../scene/quads.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";

/** Strokes through the tile's middle, by their direction. */
const STROKES: Readonly<Record<string, readonly (readonly [x: number, y: number])[] | undefined>> = {
  I: [[1, 0]],
  T: [[1, 0], [0, 1]],
  S: [[0.85, -0.85]],
  Z: [[0.85, 0.85], [0.85, -0.85]],
  L: [[0, 1]],
};

export function drawPattern(canvas: Canvas, letter: string, tile: Box, opacity: number): void {
  const { x, y } = centreOf(tile), reach = tile.width * 0.2, width = tile.width * 0.13;
  const style = { fill: faded(canvas.theme.darkInk, 0.8), opacity };
  if (letter === "O") rect(canvas, grown(tile, -tile.width * 0.25), { ...style, outline: width, radius: width });
  if (letter === "J") disc(canvas, { x, y }, reach, style);
  for (const [dx, dy] of STROKES[letter] ?? []) {
    line(canvas, { x: x - dx * reach, y: y - dy * reach }, { x: x + dx * reach, y: y + dy * reach }, width, style);
  }
}
