/** A small card of choices over whatever is on screen. */
import { line } from "../../scene/quads.ts";
import { type Box, boxAround, centreOf } from "../../scene/scene.ts";
import type { Stage } from "../../scene/stage.ts";
import type { Canvas } from "../canvas.ts";
import { FINGER, roomOn } from "../ui/boxes.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, fingerGrid, fingerList, type ListLayout, type ListState } from "../ui/list.ts";

const ROW_HEIGHT = 40;
const FOOT = 14;

interface ChoicesLayout {
  readonly card: Box;
  readonly list: ListLayout;
  /** What a finger has in place of Esc. */
  readonly cross?: Box;
}

export function choicesLayout(stage: Stage, { rows }: ListState): ChoicesLayout {
  const room = roomOn(stage), atDesk = stage.shape === "desk";
  const { columns, height } = atDesk
    ? { columns: 1, height: rows.length * ROW_HEIGHT }
    : fingerGrid(rows.length, room.height - DIALOG_HEAD - FOOT);
  const card = boxAround(centreOf(room), atDesk ? 236 : 140 + 180 * columns, DIALOG_HEAD + height + FOOT);
  const box = { x: card.x + 16, y: card.y + DIALOG_HEAD, width: card.width - 32, height };
  if (atDesk) return { card, list: { box, rowHeight: ROW_HEIGHT, align: "centre" } };
  const cross = { x: card.x + card.width - FINGER, y: card.y, width: FINGER, height: FINGER };
  return { card, list: fingerList(box, columns, "centre"), cross };
}

function drawCross(canvas: Canvas, box: Box): void {
  const { x, y } = centreOf(box);
  for (const dx of [-7, 7]) {
    line(canvas, { x: x + dx, y: y - 7 }, { x: x - dx, y: y + 7 }, 3, { fill: canvas.theme.ink });
  }
}

export function drawChoices(canvas: Canvas, title: string, note: string, list: ListState): void {
  const layout = choicesLayout(canvas.stage, list);
  drawDialog(canvas, layout.card, title, note);
  drawList(canvas, layout.list, list);
  if (layout.cross) drawCross(canvas, layout.cross);
}
