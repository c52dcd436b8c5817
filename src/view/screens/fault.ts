/** One finesse fault in a replay: the keys that were pressed, over the shorter ones. */
import type { Colour } from "../../scene/colour.ts";
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import { AHEAD, BEHIND } from "../race/splits.ts";
import { cutAcross, cutDown, MARGIN, REST } from "../ui/boxes.ts";
import { drawKeys, keysWidth } from "../ui/keycaps.ts";
import { drawPanel } from "../ui/panel.ts";

export interface FaultShow {
  readonly title: string;
  /** Each has its heading, and a label for each key. */
  readonly pressed: KeyRow;
  readonly shortest: KeyRow;
}

interface KeyRow {
  readonly heading: string;
  readonly keys: readonly string[];
}

const HEADING_WIDTH = 104;

/** Takes the panel's room from the replay's picture. */
export function faultLayout({ shape }: Sheet, whole: Box): { picture: Box; panel: Box } {
  if (shape === "sideways") {
    const [picture, side] = cutAcross(whole, [REST, 270], 0);
    return { picture, panel: grown(side, -MARGIN) };
  }
  const [picture, foot] = cutDown(whole, [REST, shape === "desk" ? 68 : 150], 0);
  return { picture, panel: shape === "desk" ? { ...foot, x: 10, width: 780, height: 64 } : grown(foot, -MARGIN) };
}

/** As many lines as fit in `box`, and then an ellipsis. */
function wrapKeys(keys: readonly string[], box: Box, lineHeight: number): string[][] {
  const lines: string[][] = [[]], most = Math.max(1, Math.floor(box.height / lineHeight));
  for (const key of keys) {
    const line = lines.at(-1)!;
    if (keysWidth([...line, key, "…"]) <= box.width) line.push(key);
    else if (lines.length < most) lines.push([key]);
    else return lines.with(-1, [...line, "…"]);
  }
  return lines;
}

function drawRow(canvas: Canvas, box: Box, { heading, keys }: KeyRow, colour: Colour): void {
  const lineHeight = 24, isBeside = box.width > 300;
  const [head, room] = isBeside ? cutAcross(box, [HEADING_WIDTH, REST], 0) : cutDown(box, [lineHeight, REST], 0);
  const style = { size: 13, fill: canvas.theme.quietInk, fit: head.width - 6 };
  text(canvas, heading, { x: head.x, y: head.y + lineHeight / 2 }, style);
  wrapKeys(keys, room, lineHeight).forEach((line, i) =>
    drawKeys(canvas, line, { x: room.x, y: room.y + (i + 0.5) * lineHeight }, colour)
  );
}

export function drawFault(canvas: Canvas, panel: Box, { title, pressed, shortest }: FaultShow): void {
  const room = grown(panel, -MARGIN);
  const [head, rows] = canvas.sheet.shape === "desk" ? cutAcross(room, [170, REST]) : cutDown(room, [22, REST], 0);
  const [upper, lower] = cutDown(rows, [REST, REST], 0);
  drawPanel(canvas, panel);
  text(canvas, title, centreOf(head), { size: 17, fill: canvas.theme.accent, align: "centre", fit: head.width });
  drawRow(canvas, upper, pressed, BEHIND);
  drawRow(canvas, lower, shortest, AHEAD);
}
