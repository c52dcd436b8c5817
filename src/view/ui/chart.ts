import { faded, WHITE } from "../../scene/colour.ts";
import { disc, line, rect } from "../../scene/quads.ts";
import type { Box } from "../../scene/scene.ts";
import { text, textWidth } from "../../scene/text.ts";
import { capitals } from "../../text/notation.ts";
import type { Canvas } from "../canvas.ts";

export interface Chart {
  readonly title: string;
  /** Evenly spaced from left to right. */
  readonly values: readonly number[];
  format(value: number): string;
  /** Under its left and right ends. */
  readonly ends: readonly [string, string];
  /** Its scale spans only the values, so that a small change shows, and is written beside it. */
  readonly isZoomed?: boolean;
}

/** A line chart. */
export function drawChart(canvas: Canvas, box: Box, { title, values, format, ends, isZoomed }: Chart): void {
  const { quietInk, accent } = canvas.theme, small = { size: 12, fill: quietInk };
  const most = Math.max(...values, 0), least = isZoomed && Math.min(...values) < most ? Math.min(...values) : 0;
  const margin = isZoomed ? textWidth(format(most), small.size) + 6 : 0;
  const lines = { x: box.x + margin, width: box.width - margin, height: 1 };
  const plot = { x: lines.x + 6, y: box.y + 22, width: lines.width - 12, height: box.height - 40 };
  const foot = plot.y + plot.height, right = { ...small, align: "right" } as const;
  text(canvas, capitals(canvas.say, title), { x: box.x, y: box.y + 7 }, small);
  text(canvas, ends[0], { x: lines.x, y: foot + 12 }, small);
  text(canvas, ends[1], { x: box.x + box.width, y: foot + 12 }, right);
  if (isZoomed) {
    text(canvas, format(most), { x: lines.x - 6, y: plot.y + 2 }, right);
    text(canvas, format(least), { x: lines.x - 6, y: foot - 2 }, right);
  } else text(canvas, format(most), { x: box.x + box.width, y: box.y + 7 }, right);
  for (const share of [0, 0.5, 1]) {
    rect(canvas, { ...lines, y: foot - share * plot.height }, { fill: faded(WHITE, 0.14) });
  }
  const points = values.map((value, i) => ({
    x: plot.x + plot.width * (values.length > 1 ? i / (values.length - 1) : 0.5),
    y: foot - (most > 0 ? (value - least) / (most - least) : 0) * plot.height,
  }));
  points.forEach((point, i) => {
    if (i > 0) line(canvas, points[i - 1], point, 2.2, { fill: accent });
    if (points.length <= 30) disc(canvas, point, 3, { fill: accent });
  });
}
