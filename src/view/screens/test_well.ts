import type { Scene } from "../../scene/scene.ts";
import { gridOn } from "../flat/grid.ts";
import { drawGridLines, drawWellContents } from "../flat/well.ts";
import { seatShow, type Show } from "../show.ts";
import type { ListLayout } from "../ui/list.ts";
import { NOTED_LIST } from "./page.ts";

export const HANDLING_LIST: ListLayout = { ...NOTED_LIST, box: { ...NOTED_LIST.box, width: 296 } };

export function drawTestWell(scene: Scene, show: Show): void {
  const grid = gridOn(scene, show.rules, { x: 663, y: 474 }, 17);
  drawGridLines(scene, grid, show.rules);
  drawWellContents(scene, grid, seatShow(show, 0));
}
