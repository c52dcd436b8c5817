import type { Box } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { KeyHelp, Show } from "../show.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { drawPage } from "./page.ts";
import { drawVignette } from "./vignette.ts";
import type { Canvas } from "../canvas.ts";

const STEPS: Box[] = [0, 1, 2].map((i) => ({ x: 40 + i * 244, y: 86, width: 232, height: 318 }));
const CAPTIONS = ["before", "during", "after"];
const KEYS: Box = { x: 40, y: 416, width: 720, height: 138 };
const LINES_A_COLUMN = 5;

/** Three pictures with their captions, over each seat's keys. */
export function drawGuide(canvas: Canvas, frames: readonly Show[], help: readonly (readonly KeyHelp[])[]): void {
  const { ink, accent } = canvas.theme;
  const { say } = canvas, modeKey = `mode-${frames[0].mode.id}`;
  drawPage(canvas, say("guide-title", { mode: say(modeKey) }), [...STEPS, KEYS]);
  STEPS.forEach(({ x, y, width }, i) => {
    drawVignette(canvas, { x: x + 14, y: y + 14, width: width - 28, height: 186 }, frames[i]);
    paragraph(canvas, say(`${modeKey}.${CAPTIONS[i]}`), { x: x + width / 2, y: y + 222 }, width - 28, {
      size: 14,
      fill: ink,
      align: "centre",
    });
  });
  for (const [seat, { name }] of help.length > 1 ? frames[0].seats.entries() : []) {
    text(canvas, name, { x: KEYS.x + 16 + seat * KEYS.width / 2, y: KEYS.y + 20 }, { size: 16, fill: accent });
  }
  const columns = help.flatMap((lines) => [lines.slice(0, LINES_A_COLUMN), lines.slice(LINES_A_COLUMN)]).filter((
    lines,
  ) => lines.length > 0);
  columns.forEach((lines, i) => {
    const x = KEYS.x + (i + 0.5) * KEYS.width / columns.length - 100;
    drawKeyList(canvas, lines, { x, y: KEYS.y + 6, width: 200, height: Math.min(lines.length * 25, KEYS.height - 12) });
  });
}
