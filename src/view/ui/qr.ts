import { encode } from "uqr";
import { BLACK, WHITE } from "../../scene/colour.ts";
import { rect, snappedPixels } from "../../scene/quads.ts";
import { type Box, toSheet } from "../../scene/scene.ts";
import type { Canvas } from "../canvas.ts";

/** In modules. A camera needs a clear edge. */
const BORDER = 2;

/** `link` as a QR code in the square `box`: dark on light whatever the theme, and each module on whole pixels. */
export function drawQr(canvas: Canvas, link: string, box: Box): void {
  const { data, size } = encode(link, { border: BORDER }), pixels = snappedPixels(canvas, box);
  const edge = (modules: number): number => Math.round(modules * pixels.width / size);
  const corner = (column: number, row: number) =>
    toSheet(canvas, { x: pixels.x + edge(column), y: pixels.y + edge(row) });
  rect(canvas, box, { fill: WHITE, radius: 3 });
  data.forEach((modules, row) =>
    modules.forEach((isDark, column) => {
      const from = corner(column, row), to = corner(column + 1, row + 1);
      if (isDark) rect(canvas, { ...from, width: to.x - from.x, height: to.y - from.y }, { fill: BLACK });
    })
  );
}
