import type { Point } from "../../scene/scene.ts";
import { text, type TextStyle, textWidth, wrap } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";

const SMALLEST = 13;

/** As much of `words` as fits. */
export function shortened(words: string, size: number, width: number): string {
  if (textWidth(words, size) <= width) return words;
  const letters = [...words];
  while (letters.length > 0 && textWidth(`${letters.join("")}…`, size) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** Text that shrinks to fit. On a touch screen it stays legible: it takes a second line, and then is cut short. */
export function drawLabel(canvas: Canvas, words: string, at: Point, style: TextStyle & { fit: number }): void {
  const size = Math.min(style.size, SMALLEST);
  if (canvas.sheet.shape === "desk" || textWidth(words, size) <= style.fit) return text(canvas, words, at, style);
  const [first, ...rest] = wrap(words, size, style.fit), lines = rest.length > 0 ? [first, rest.join(" ")] : [first];
  lines.forEach((line, i) => {
    const y = at.y + (i - (lines.length - 1) / 2) * size * 1.15;
    text(canvas, shortened(line, size, style.fit), { x: at.x, y }, { ...style, size });
  });
}
