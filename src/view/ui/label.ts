import { graphemesOf } from "../../scene/glyphs.ts";
import type { Box, Point } from "../../scene/scene.ts";
import { paragraphHeight, text, type TextStyle, textWidth, wrap } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";

/** On a touch screen: the size at which a label takes a second line, and those to try before it is cut short. */
const WRAPPED = 13;
const SQUEEZED = [12, 11];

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

/** The largest size, from `size` down to four fifths of it, at which `words` take no more than `height`. */
export function paragraphSize(words: string, size: number, { width, height }: Pick<Box, "width" | "height">): number {
  const fits = (tried: number): boolean => paragraphHeight(words, tried, width) <= height;
  return [1, 0.93, 0.86].map((share) => size * share).find(fits) ?? size * 0.8;
}

/** Text that shrinks to fit. On a touch screen it stays legible: it takes a second line, and then is cut short. */
export function drawLabel(canvas: Canvas, words: string, at: Point, style: TextStyle & { fit: number }): void {
  const largest = Math.min(style.size, WRAPPED);
  if (canvas.sheet.shape === "desk" || textWidth(words, largest) <= style.fit) return text(canvas, words, at, style);
  const fits = (size: number): boolean =>
    wrap(words, size, style.fit, 2).every((line) => textWidth(line, size) <= style.fit);
  const sizes = [largest, ...SQUEEZED.filter((size) => size < largest)], size = sizes.find(fits) ?? sizes.at(-1)!;
  const lines = wrap(words, size, style.fit, 2);
  lines.forEach((line, i) => {
    const y = at.y + (i - (lines.length - 1) / 2) * size * 1.15;
    text(canvas, shortened(line, size, style.fit), { x: at.x, y }, { ...style, size });
  });
}
