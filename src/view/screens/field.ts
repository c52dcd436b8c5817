/** A page with one line to type in. */
import { rect } from "../../scene/quads.ts";
import { type Box, centreOf } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import { drawPage } from "./page.ts";

const PANEL: Box = { x: 100, y: 180, width: 600, height: 220 };
const FIELD: Box = { x: 130, y: 260, width: 540, height: 52 };

export interface FieldPage {
  readonly title: string;
  readonly advice: string;
  readonly typed: string;
  /** What has come of it so far. */
  readonly answer: string;
}

export function drawFieldPage(canvas: Canvas, { title, advice, typed, answer }: FieldPage): void {
  const { ink, darkInk, accent } = canvas.theme, { x, y } = centreOf(FIELD);
  drawPage(canvas, title, [PANEL]);
  paragraph(canvas, advice, { x, y: PANEL.y + 32 }, FIELD.width, { size: 16, fill: ink, align: "centre" });
  rect(canvas, FIELD, { fill: ink, radius: 10 });
  text(canvas, `${typed}_`, { x, y }, { size: 24, fill: darkInk, align: "centre", fit: FIELD.width - 24 });
  paragraph(canvas, answer, { x, y: FIELD.y + 80 }, FIELD.width, { size: 15, fill: accent, align: "centre" });
}
