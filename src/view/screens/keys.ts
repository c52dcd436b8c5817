import type { Box, Scene } from "../../scene/scene.ts";
import { paragraph } from "../../scene/text.ts";
import { QUIET_INK } from "../theme.ts";
import { drawKeys, keysWidth } from "../ui/keycaps.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawPage } from "./page.ts";

const CONTROLS: Box = { x: 40, y: 86, width: 540, height: 468 };
const ARRIVING: Box = { x: 592, y: 86, width: 168, height: 468 };
const MOST_SHOWN = 12;

export const KEY_LIST: ListLayout = { box: { x: 52, y: 96, width: 516, height: 448 }, rowHeight: 32 };

export function drawKeysPage(scene: Scene, title: string, list: ListState, arriving: readonly string[]): void {
  const x = ARRIVING.x + ARRIVING.width / 2;
  drawPage(scene, `Keys: ${title}`, [CONTROLS]);
  drawList(scene, KEY_LIST, list);
  drawPanel(scene, ARRIVING, "Keys held");
  arriving.slice(0, MOST_SHOWN).forEach((label, i) =>
    drawKeys(scene, [label], { x: x - keysWidth([label]) / 2, y: 134 + i * 26 })
  );
  const advice = "Hold several keys at once to see whether your keyboard sends them all.";
  paragraph(scene, advice, { x, y: 470 }, ARRIVING.width - 24, { size: 13, fill: QUIET_INK, align: "centre" });
}
