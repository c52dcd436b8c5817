/** A small card of choices over whatever is on screen. */
import { type Box, boxAround } from "../../scene/scene.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";
import type { Canvas } from "../canvas.ts";

const ROW_HEIGHT = 40;

function cardFor({ rows }: ListState): Box {
  return boxAround({ x: 400, y: 300 }, 236, DIALOG_HEAD + rows.length * ROW_HEIGHT + 14);
}

export function choiceList(list: ListState): ListLayout {
  const { x, y, width } = cardFor(list);
  const box = { x: x + 16, y: y + DIALOG_HEAD, width: width - 32, height: list.rows.length * ROW_HEIGHT };
  return { box, rowHeight: ROW_HEIGHT, align: "centre" };
}

export function drawChoices(canvas: Canvas, title: string, note: string, list: ListState): void {
  drawDialog(canvas, cardFor(list), title, note);
  drawList(canvas, choiceList(list), list);
}
