/** A mode's small picture, in a list. */
import { BLACK, mixed } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, grown } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";
import { drawTile } from "../flat/tiles.ts";
import { colourOf } from "../piece_colours.ts";

/** `rows` is a square of board letters. A `solid` mode's tiles are given depth. */
export function drawEmblem(canvas: Canvas, box: Box, rows: readonly string[], solid: boolean): void {
  const depth = solid ? box.width / 6 : 0, cell = (box.width - 2 - depth) / rows.length;
  const tiles = rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({
      letter,
      x: box.x + 1 + x * cell,
      y: box.y + 1 + depth + y * cell,
      width: cell,
      height: cell,
    }))
  ).filter(({ letter }) => letter !== ".");
  rect(canvas, grown(box, 1), { fill: canvas.theme.well.top, radius: 5 });
  for (let back = depth; back > 0; back--) {
    for (const tile of tiles) {
      rect(canvas, { ...tile, x: tile.x + back, y: tile.y - back }, {
        fill: mixed(colourOf(tile.letter), BLACK, 0.45),
      });
    }
  }
  for (const tile of tiles) drawTile(canvas, tile.letter, tile);
}
