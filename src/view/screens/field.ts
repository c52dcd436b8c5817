/** A page with one line to type in. */
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import { drawLabel } from "../ui/label.ts";
import { drawPage, wideCard } from "./page.ts";

const PANEL: Box = { x: 100, y: 180, width: 600, height: 220 };
const FIELD: Box = { x: 130, y: 260, width: 540, height: 52 };

/** On a touch screen the field is near the top, clear of the system's keyboard. */
function fieldLayout(sheet: Sheet): { panel: Box; field: Box; adviceY: number; answerY: number } {
  if (sheet.shape === "desk") return { panel: PANEL, field: FIELD, adviceY: PANEL.y + 32, answerY: FIELD.y + 80 };
  const panel = { ...wideCard(sheet), height: 236 };
  const field = { x: panel.x + 14, y: panel.y + 14, width: panel.width - 28, height: 52 };
  return { panel, field, adviceY: field.y + 74, answerY: field.y + 152 };
}

export interface FieldPage {
  readonly title: string;
  readonly advice: string;
  readonly typed: string;
  /** What has come of it so far. */
  readonly answer: string;
}

export function drawFieldPage(canvas: Canvas, { title, advice, typed, answer }: FieldPage): void {
  const { ink, darkInk, accent } = canvas.theme;
  const { panel, field, adviceY, answerY } = fieldLayout(canvas.sheet), { x, y } = centreOf(field);
  drawPage(canvas, title, [panel]);
  paragraph(canvas, advice, { x, y: adviceY }, field.width, { size: 16, fill: ink, align: "centre" });
  rect(canvas, field, { fill: ink, radius: 10 });
  drawLabel(canvas, `${typed}_`, { x, y }, { size: 24, fill: darkInk, align: "centre", fit: field.width - 24 });
  paragraph(canvas, answer, { x, y: answerY }, field.width, { size: 15, fill: accent, align: "centre" });
}
