/** A page that says one thing in large letters, explains it, and offers a few choices. */
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { Canvas } from "../canvas.ts";
import { cutDown, cutToSuit, FINGER, MARGIN, REST } from "../ui/boxes.ts";
import { drawList, fingerList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawPage, pageBody, wideCard } from "./page.ts";

export interface Bulletin {
  readonly title: string;
  readonly headline: string;
  /** A short line under the headline. */
  readonly figure?: string;
  readonly words: string;
}

const MOST_ROWS = 3;
const ROW_HEIGHT = 40;

export function bulletinLayout(sheet: Sheet): { card: Box; message: Box; list: ListLayout } {
  if (sheet.shape === "desk") {
    const card = { ...wideCard(sheet), y: 130, height: 370 };
    const [message, box] = cutDown(grown(card, -20), [REST, MOST_ROWS * ROW_HEIGHT]);
    return { card, message, list: { box, rowHeight: ROW_HEIGHT, align: "centre" } };
  }
  const card = pageBody(sheet);
  const [message, box] = cutToSuit(sheet, grown(card, -2 * MARGIN), [REST, MOST_ROWS * (FINGER + 8)], [REST, 280]);
  return { card, message, list: fingerList(box, 1, "centre") };
}

export function drawBulletin(canvas: Canvas, { title, headline, figure, words }: Bulletin, list: ListState): void {
  const { ink, accent } = canvas.theme, { card, message, list: layout } = bulletinLayout(canvas.sheet);
  const { x } = centreOf(message), { y, width } = message, middle = { align: "centre", fit: width } as const;
  drawPage(canvas, title, [card]);
  text(canvas, headline, { x, y: y + 34 }, { ...middle, size: 38, fill: ink, bottom: accent });
  if (figure) text(canvas, figure, { x, y: y + 78 }, { ...middle, size: 18, fill: accent });
  paragraph(canvas, words, { x, y: y + (figure ? 114 : 90) }, width, { size: 16, fill: ink, align: "centre" });
  drawList(canvas, layout, list);
}
