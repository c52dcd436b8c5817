/** A small card of choices over whatever is on screen. */
import { line } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import type { Canvas } from "../canvas.ts";
import { FINGER, roomOn } from "../ui/boxes.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, fingerGrid, fingerList, type ListLayout, type ListState } from "../ui/list.ts";

const ROW_HEIGHT = 40;
const FOOT = 14;
const BODY_WIDTHS = { desk: 390, upright: 370, sideways: 680 };

/** Whatever a card shows between its note and its choices. */
export interface CardBody {
  readonly height: number;
  /** Of the card, where it needs more than the usual. */
  readonly deskWidth?: number;
  draw(canvas: Canvas, box: Box): void;
}

interface ChoicesLayout {
  readonly card: Box;
  readonly body: Box;
  readonly list: ListLayout;
  /** What a finger has in place of Esc. */
  readonly cross?: Box;
}

export function choicesLayout(sheet: Sheet, { rows }: ListState, shown?: CardBody): ChoicesLayout {
  const room = roomOn(sheet), atDesk = sheet.shape === "desk";
  const top = DIALOG_HEAD +
    (shown ? Math.min(shown.height, room.height - DIALOG_HEAD - 2 * (FOOT + FINGER)) + FOOT : 0);
  const { columns, height } = atDesk
    ? { columns: 1, height: rows.length * ROW_HEIGHT }
    : fingerGrid(rows.length, room.height - top - FOOT);
  const width = shown ? (atDesk && shown.deskWidth) || BODY_WIDTHS[sheet.shape] : atDesk ? 236 : 140 + 180 * columns;
  const card = boxAround(centreOf(room), width, top + height + FOOT);
  const box = { x: card.x + 16, y: card.y + top, width: card.width - 32, height };
  const body = { ...box, y: card.y + DIALOG_HEAD, height: top - DIALOG_HEAD - FOOT };
  if (atDesk) return { card, body, list: { box, rowHeight: ROW_HEIGHT, align: "centre" } };
  const cross = { x: card.x + card.width - FINGER, y: card.y, width: FINGER, height: FINGER };
  return { card, body, list: fingerList(box, columns, "centre"), cross };
}

function drawCross(canvas: Canvas, box: Box): void {
  const { x, y } = centreOf(box);
  for (const dx of [-7, 7]) {
    line(canvas, { x: x + dx, y: y - 7 }, { x: x - dx, y: y + 7 }, 3, { fill: canvas.theme.ink });
  }
}

export function drawChoices(canvas: Canvas, title: string, note: string, list: ListState, body?: CardBody): void {
  const layout = choicesLayout(canvas.sheet, list, body);
  drawDialog(canvas, layout.card, title, note);
  drawList(canvas, layout.list, list);
  body?.draw(canvas, layout.body);
  if (layout.cross) drawCross(canvas, layout.cross);
}
