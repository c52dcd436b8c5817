import { faded, WHITE } from "../../scene/colour.ts";
import { disc, line, rect } from "../../scene/quads.ts";
import type { Box } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";

export interface Chart {
  readonly title: string;
  /** Evenly spaced from left to right. */
  readonly values: readonly number[];
  format(value: number): string;
  /** Under its left and right ends. */
  readonly ends: readonly [string, string];
}

/** A line chart whose scale starts at zero. */
export function drawChart(canvas: Canvas, box: Box, { title, values, format, ends }: Chart): void {
  const { quietInk, accent } = canvas.theme;
  const plot = { x: box.x + 6, y: box.y + 22, width: box.width - 12, height: box.height - 40 };
  const most = Math.max(...values, 0), foot = plot.y + plot.height;
  const small = { size: 12, fill: quietInk };
  text(canvas, title.toUpperCase(), { x: box.x, y: box.y + 7 }, small);
  text(canvas, format(most), { x: box.x + box.width, y: box.y + 7 }, { ...small, align: "right" });
  text(canvas, ends[0], { x: box.x, y: foot + 12 }, small);
  text(canvas, ends[1], { x: box.x + box.width, y: foot + 12 }, { ...small, align: "right" });
  for (const share of [0, 0.5, 1]) {
    rect(canvas, { x: box.x, y: foot - share * plot.height, width: box.width, height: 1 }, {
      fill: faded(WHITE, 0.14),
    });
  }
  const points = values.map((value, i) => ({
    x: plot.x + plot.width * (values.length > 1 ? i / (values.length - 1) : 0.5),
    y: foot - (most > 0 ? value / most : 0) * plot.height,
  }));
  points.forEach((point, i) => {
    if (i > 0) line(canvas, points[i - 1], point, 2.2, { fill: accent });
    if (points.length <= 30) disc(canvas, point, 3, { fill: accent });
  });
}
