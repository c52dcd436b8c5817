import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import type { KeyHelp, Show } from "../show.ts";
import { cutAcross, cutDown, cutToSuit, REST } from "../ui/boxes.ts";
import { drawKeyList } from "../ui/keycaps.ts";
import { drawPage, pageBody } from "./page.ts";
import { drawVignette } from "./vignette.ts";

const STEPS: Box[] = [0, 1, 2].map((i) => ({ x: 40 + i * 244, y: 86, width: 232, height: 318 }));
const CAPTIONS = ["before", "during", "after"];
const KEYS: Box = { x: 40, y: 416, width: 720, height: 138 };
const LINES_A_COLUMN = 5;

/** A step's picture and its caption. */
function partsOf({ shape }: Sheet, step: Box): Box[] {
  if (shape === "upright") {
    const [picture, words] = cutAcross(grown(step, -10), [Math.min(170, step.height + 10), REST], 12);
    return [picture, { ...words, y: centreOf(words).y - 48 }];
  }
  return shape === "desk" ? cutDown(grown(step, -14), [186, REST], 12) : cutDown(grown(step, -10), [REST, 116]);
}

function drawSeatKeys(canvas: Canvas, box: Box, show: Show, help: readonly (readonly KeyHelp[])[]): void {
  for (const [seat, { name }] of help.length > 1 ? show.seats.entries() : []) {
    text(canvas, name, { x: box.x + 16 + seat * box.width / 2, y: box.y + 20 }, {
      size: 16,
      fill: canvas.theme.accent,
    });
  }
  const columns = help.flatMap((lines) => [lines.slice(0, LINES_A_COLUMN), lines.slice(LINES_A_COLUMN)])
    .filter((lines) => lines.length > 0);
  columns.forEach((lines, i) => {
    const x = box.x + (i + 0.5) * box.width / columns.length - 100;
    drawKeyList(canvas, lines, { x, y: box.y + 6, width: 200, height: Math.min(lines.length * 25, box.height - 12) });
  });
}

/** Three pictures with their captions, and each seat's keys. */
export function drawGuide(canvas: Canvas, frames: readonly Show[], help: readonly (readonly KeyHelp[])[]): void {
  const { say, sheet, theme } = canvas, modeKey = `mode-${frames[0].mode.id}`;
  const panels = sheet.shape === "desk"
    ? [...STEPS, KEYS]
    : cutToSuit(sheet, pageBody(sheet), [REST, REST, REST, 138], [REST, REST, REST, 210]);
  drawPage(canvas, say("guide-title", { mode: say(modeKey) }), panels);
  frames.forEach((frame, i) => {
    const [picture, words] = partsOf(sheet, panels[i]), at = { x: centreOf(words).x, y: words.y + 10 };
    drawVignette(canvas, picture, frame);
    paragraph(canvas, say(`${modeKey}.${CAPTIONS[i]}`), at, words.width, {
      size: 14,
      fill: theme.ink,
      align: "centre",
    });
  });
  if (sheet.shape === "desk") drawSeatKeys(canvas, KEYS, frames[0], help);
  else drawKeyList(canvas, help[0], grown(panels[3], -6));
}
