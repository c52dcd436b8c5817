/** The coach's bubble: a sentence, and under it the key to press next. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { cover } from "../../scene/runs.ts";
import { boxAround, type Point } from "../../scene/scene.ts";
import { paragraph, text, textWidth, wrap } from "../../scene/text.ts";
import { type Canvas, moved } from "../canvas.ts";
import type { KeyHelp, Show } from "../show.ts";
import { drawKeys, keysWidth } from "../ui/keycaps.ts";

export interface Prompt {
  readonly words: string;
  readonly help?: KeyHelp;
}

const SIZE = 16;
const KEY_HEIGHT = 40;
const KEY_SCALE = 1.55;

function drawLargeHelp(canvas: Canvas, centre: Point, { keys, does }: KeyHelp): void {
  const large = moved(canvas, centre, KEY_SCALE), capsWidth = keysWidth(keys) + 7;
  const x = -(capsWidth + textWidth(does, 14)) / 2;
  drawKeys(large, keys, { x, y: 0 });
  text(large, does, { x: x + capsWidth, y: 0 }, { size: 14, fill: canvas.theme.accent });
}

/** It stands where the eye is, between the piece and the stack, unless the piece `falls` that way. */
export function drawCoach(canvas: Canvas, { rules }: Show, { words, help }: Prompt, falls: boolean): void {
  const { sheet, theme: { notice, accent, ink } } = canvas, solid = rules.size.depth > 1, width = solid ? 330 : 226;
  const lines = words ? wrap(words, SIZE, width - 20).length : 0, wordsHeight = lines * SIZE * 1.35;
  const height = wordsHeight + (help ? KEY_HEIGHT : 0) + 16;
  const y = solid ? 536 : falls ? height / 2 + 4 : 362;
  const box = boxAround({ x: sheet.width / 2 + (solid ? 22 : 0), y }, width, height), x = box.x + width / 2;
  cover(canvas, box);
  rect(canvas, box, { fill: notice, radius: 14 });
  rect(canvas, box, { fill: faded(accent, 0.8), radius: 14, outline: 2 });
  paragraph(canvas, words, { x, y: box.y + 20 }, width - 20, { size: SIZE, fill: ink, align: "centre" });
  if (help) drawLargeHelp(canvas, { x, y: box.y + 8 + wordsHeight + KEY_HEIGHT / 2 }, help);
}
