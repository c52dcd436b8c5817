/** The frame that full-screen menus share, and the usual ways to divide it. */
import { type Box, centreOf, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { paragraph, text } from "../../scene/text.ts";
import { type Canvas, setBackdrop } from "../canvas.ts";
import { drawSky } from "../sky.ts";
import { cutAcross, cutDown, cutToSuit, equalShares, FINGER, MARGIN, REST, roomOn } from "../ui/boxes.ts";
import { fingerList, type ListLayout } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";

const BODY: Box = { x: 40, y: 86, width: 720, height: 468 };
const SUBJECTS_WIDTH = 210;
const CARD_WIDTH = 498;
const BUTTON_WIDTH = 112;

/** A touch screen's page. Upright, its buttons are along the foot; sideways, they share the top with the title. */
export function touchPage(sheet: Sheet): { title: Box; body: Box; buttons: Box } {
  if (sheet.shape === "upright") {
    const [title, body, buttons] = cutDown(roomOn(sheet), [40, REST, 52]);
    return { title, body, buttons };
  }
  const [top, body] = cutDown(roomOn(sheet), [FINGER, REST]), [title, buttons] = cutAcross(top, [REST, 440]);
  return { title, body, buttons };
}

export function pageButtons(sheet: Sheet, count: number): Box[] {
  const { buttons } = touchPage(sheet);
  const width = sheet.shape === "upright" ? buttons.width : Math.min(buttons.width, count * BUTTON_WIDTH);
  return cutAcross({ ...buttons, x: buttons.x + buttons.width - width, width }, equalShares(count), 4);
}

function spread(box: Box, { wings = 0 }: Sheet): Box {
  return { ...box, x: box.x - wings, width: box.width + 2 * wings };
}

/** The room that a page's title and footer leave. */
export function pageBody(sheet: Sheet): Box {
  return sheet.shape === "desk" ? BODY : touchPage(sheet).body;
}

export interface PanesLayout {
  readonly subjects: ListLayout;
  readonly card: Box;
  readonly panels: readonly Box[];
}

/** `count` subjects, and a card for the chosen one. Upright, the subjects are a grid over the card. */
export function panesLayout(sheet: Sheet, count: number): PanesLayout {
  if (sheet.shape === "desk") {
    const panels = cutAcross(spread(BODY, sheet), [SUBJECTS_WIDTH + (sheet.wings ?? 0) / 3, REST], 12);
    const box = { ...grown(panels[0], -12), y: 100, height: 440 };
    return { subjects: { box, rowHeight: Math.min(44, Math.floor(box.height / count)) }, card: panels[1], panels };
  }
  const columns = sheet.shape === "sideways" ? 1 : count > 6 ? 4 : 2, height = Math.ceil(count / columns) * FINGER;
  const panels = cutToSuit(sheet, pageBody(sheet), [height + 2 * MARGIN, REST], [180, REST]);
  const subjects = fingerList(grown(panels[0], -MARGIN), columns, columns > 1 ? "centre" : undefined);
  return { subjects, card: panels[1], panels };
}

/** For a page with one card in the middle. */
export function wideCard(sheet: Sheet): Box {
  if (sheet.shape === "desk") return { ...BODY, x: 151, width: CARD_WIDTH };
  const body = pageBody(sheet), width = Math.min(body.width, 560);
  return { ...body, x: centreOf(body).x - width / 2, width };
}

function notedParts(sheet: Sheet, card: Box): Box[] {
  return cutDown(grown(card, -MARGIN), [REST, sheet.shape === "upright" ? 56 : 38]);
}

/** Rows on a card, with room for a note under them. */
export function notedList(sheet: Sheet, card: Box): ListLayout {
  if (sheet.shape !== "desk") return fingerList(notedParts(sheet, card)[0]);
  return { box: { x: card.x + 12, y: 100, width: card.width - 24, height: 380 }, rowHeight: 38 };
}

export function drawPage(canvas: Canvas, title: string, panels: readonly Box[]): void {
  const { sheet, theme: { ink, accent } } = canvas, style = { fill: ink, bottom: accent };
  const wings = Math.max(0, BODY.x - Math.min(...panels.map(({ x }) => x)));
  setBackdrop(canvas, ["page", panels], (still) => {
    drawSky(still);
    if (sheet.shape === "desk") drawSign(still, { x: 178 - wings, y: 45 }, 0.8);
    for (const panel of panels) drawPanel(still, panel);
  });
  if (sheet.shape === "desk") {
    return text(canvas, title, { x: 756 + wings, y: 46 }, { ...style, size: 32, align: "right", fit: 440 });
  }
  const box = touchPage(sheet).title;
  text(canvas, title, centreOf(box), { ...style, size: 28, align: "centre", fit: box.width });
}

export function drawPageNote(canvas: Canvas, words: string, card: Box): void {
  const { sheet, theme } = canvas, style = { size: 14, fill: theme.quietInk };
  const { x, y, width } = sheet.shape === "desk"
    ? { x: card.x + 26, y: 508, width: card.width - 52 }
    : grown(notedParts(sheet, card)[1], -MARGIN);
  paragraph(canvas, words, { x, y }, width, style);
}
