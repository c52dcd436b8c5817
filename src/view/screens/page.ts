/** The frame that full-screen menus share. */
import type { Box } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import { drawSky } from "../sky.ts";
import type { ListLayout } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";
import { type Canvas, setBackdrop } from "../canvas.ts";

const SUBJECTS: Box = { x: 40, y: 86, width: 210, height: 468 };
export const CARD: Box = { x: 262, y: 86, width: 498, height: 468 };

export const SUBJECT_LIST: ListLayout = { box: { x: 52, y: 100, width: 186, height: 440 }, rowHeight: 44 };
/** Rows on the card, with room for a note under them. */
export const NOTED_LIST: ListLayout = { box: { x: 274, y: 100, width: 474, height: 380 }, rowHeight: 38 };

/** For a page with one list in the middle. */
export const WIDE_CARD: Box = { ...CARD, x: 151 };
export const WIDE_LIST: ListLayout = { ...NOTED_LIST, box: { ...NOTED_LIST.box, x: 163 } };

export function drawPage(canvas: Canvas, title: string, panels: readonly Box[] = [SUBJECTS, CARD]): void {
  const { ink, accent } = canvas.theme;
  setBackdrop(canvas, ["page", panels], (still) => {
    drawSky(still);
    drawSign(still, { x: 178, y: 45 }, 0.8);
    for (const panel of panels) drawPanel(still, panel);
  });
  text(canvas, title, { x: 756, y: 46 }, { size: 32, fill: ink, bottom: accent, align: "right", fit: 440 });
}

export function drawPageNote(canvas: Canvas, words: string, card = CARD): void {
  paragraph(canvas, words, { x: card.x + 26, y: 508 }, card.width - 52, { size: 14, fill: canvas.theme.quietInk });
}
