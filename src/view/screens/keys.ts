import { type Box, grown } from "../../scene/scene.ts";
import type { Sheet } from "../../scene/sheet.ts";
import { MARGIN } from "../ui/boxes.ts";
import { paragraph } from "../../scene/text.ts";
import { drawKeys, keysWidth } from "../ui/keycaps.ts";
import { drawList, fingerList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawPage, wideCard } from "./page.ts";
import type { Canvas } from "../canvas.ts";

const CONTROLS: Box = { x: 40, y: 86, width: 540, height: 468 };
const ARRIVING: Box = { x: 592, y: 86, width: 168, height: 468 };
const MOST_SHOWN = 12;

export function keyList(sheet: Sheet): ListLayout {
  if (sheet.shape !== "desk") return fingerList(grown(wideCard(sheet), -MARGIN));
  return { box: { x: 52, y: 96, width: 516, height: 448 }, rowHeight: 32 };
}

export function drawKeysPage(canvas: Canvas, title: string, list: ListState, arriving: readonly string[]): void {
  const { sheet } = canvas, x = ARRIVING.x + ARRIVING.width / 2;
  drawPage(canvas, canvas.say("keys-title", { scheme: title }), [sheet.shape === "desk" ? CONTROLS : wideCard(sheet)]);
  drawList(canvas, keyList(sheet), list);
  if (sheet.shape !== "desk") return;
  drawPanel(canvas, ARRIVING, canvas.say("keys-held"));
  arriving.slice(0, MOST_SHOWN).forEach((label, i) =>
    drawKeys(canvas, [label], { x: x - keysWidth([label]) / 2, y: 134 + i * 26 })
  );
  const advice = canvas.say("keys-advice");
  paragraph(canvas, advice, { x, y: 470 }, ARRIVING.width - 24, {
    size: 13,
    fill: canvas.theme.quietInk,
    align: "centre",
  });
}
