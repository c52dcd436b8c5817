import type { Mode } from "../../modes/mode.ts";
import { type Box, boxAround, type Scene } from "../../scene/scene.ts";
import { DIALOG_HEAD, drawDialog } from "../ui/dialog.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";

const ROW_HEIGHT = 40;

function cardFor({ rows }: ListState): Box {
  return boxAround({ x: 400, y: 300 }, 236, DIALOG_HEAD + rows.length * ROW_HEIGHT + 14);
}

export function pauseList(list: ListState): ListLayout {
  const { x, y, width } = cardFor(list);
  const box = { x: x + 16, y: y + DIALOG_HEAD, width: width - 32, height: list.rows.length * ROW_HEIGHT };
  return { box, rowHeight: ROW_HEIGHT, align: "centre" };
}

export function drawPause(scene: Scene, mode: Mode, list: ListState): void {
  drawDialog(scene, cardFor(list), "Paused", mode.title);
  drawList(scene, pauseList(list), list);
}
