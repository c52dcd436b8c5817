import { graphemesOf } from "../../scene/glyphs.ts";
import type { Point } from "../../scene/scene.ts";
import { text, type TextStyle, textWidth, wrap } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";

const SMALLEST = 13;

/** As much of `words` as fits. */
export function shortened(words: string, size: number, width: number): string {
  if (textWidth(words, size) <= width) return words;
  const letters = graphemesOf(words), first = (count: number): string => letters.slice(0, count).join("");
  let fitting = 0, tooMany = letters.length;
  while (tooMany - fitting > 1) {
    const count = (fitting + tooMany) >> 1;
    if (textWidth(`${first(count)}…`, size) > width) tooMany = count;
    else fitting = count;
  }
  return `${first(fitting).trimEnd()}…`;
}

/** Text that shrinks to fit. On a touch screen it stays legible: it takes a second line, and then is cut short. */
export function drawLabel(canvas: Canvas, words: string, at: Point, style: TextStyle & { fit: number }): void {
  const size = Math.min(style.size, SMALLEST);
  if (canvas.sheet.shape === "desk" || textWidth(words, size) <= style.fit) return text(canvas, words, at, style);
  const lines = wrap(words, size, style.fit, 2);
  lines.forEach((line, i) => {
    const y = at.y + (i - (lines.length - 1) / 2) * size * 1.15;
    text(canvas, shortened(line, size, style.fit), { x: at.x, y }, { ...style, size });
  });
}
