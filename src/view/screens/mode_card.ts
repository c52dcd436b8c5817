import { paragraph, text } from "../../scene/text.ts";
import { captionOf, type Show } from "../show.ts";
import type { ListLayout } from "../ui/list.ts";
import { CARD } from "./page.ts";
import { drawVignette } from "./vignette.ts";
import type { Canvas } from "../canvas.ts";

export const OPTION_LIST: ListLayout = { box: { x: 274, y: 286, width: 474, height: 256 }, rowHeight: 32 };

export function drawModeCard(canvas: Canvas, picture: Show, { label, value }: { label: string; value?: string }): void {
  const { ink, accent, quietInk } = canvas.theme;
  const { title, blurb } = captionOf(canvas.say, picture), x = CARD.x + 26, fit = 230;
  text(canvas, title, { x, y: CARD.y + 40 }, { size: 36, fill: ink, bottom: accent, fit });
  paragraph(canvas, blurb, { x, y: CARD.y + 80 }, fit, { size: 15, fill: quietInk });
  text(canvas, label.toUpperCase(), { x, y: CARD.y + 152 }, { size: 12, fill: quietInk });
  text(canvas, value ?? canvas.say("best-none"), { x, y: CARD.y + 172 }, { size: 19, fill: value ? accent : ink, fit });
  drawVignette(canvas, { x: CARD.x + 276, y: CARD.y + 14, width: 204, height: 180 }, picture);
}
