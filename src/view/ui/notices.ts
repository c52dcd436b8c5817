/** Short messages at the top of the sheet, where they cover no stack. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { cover } from "../../scene/runs.ts";
import { type Box, boxAround } from "../../scene/scene.ts";
import { paragraph, paragraphHeight, textWidth } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";

const SIZE = 15;
const WIDEST = 680;

export function drawNotice(canvas: Canvas, words: string, top = 8): Box {
  const { sheet, theme: { accent, ink } } = canvas, x = sheet.width / 2;
  const width = Math.min(WIDEST, sheet.width - 52, textWidth(words, SIZE) + 1),
    height = paragraphHeight(words, SIZE, width) + 18;
  const box = boxAround({ x, y: Math.min(top, sheet.height - height) + height / 2 }, width + 36, height);
  cover(canvas, box);
  rect(canvas, box, { fill: canvas.theme.notice, radius: 14 });
  rect(canvas, box, { fill: faded(accent, 0.7), radius: 14, outline: 1.5 });
  paragraph(canvas, words, { x, y: box.y + 19 }, width, { size: SIZE, fill: ink, align: "centre" });
  return box;
}

/** `done` runs from 0 to 1 while the key is held. */
export function drawHoldHint(canvas: Canvas, words: string, done: number): void {
  const { x, y, width, height } = drawNotice(canvas, words, 54);
  rect(canvas, { x: x + 14, y: y + height - 8, width: (width - 28) * Math.min(1, done), height: 4 }, {
    fill: canvas.theme.accent,
    radius: 2,
  });
}
