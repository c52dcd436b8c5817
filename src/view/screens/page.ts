/** The frame that full-screen menus share. */
import type { Box, Scene } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import { drawSky } from "../sky.ts";
import { ACCENT, INK, QUIET_INK } from "../theme.ts";
import type { ListLayout } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";

const SUBJECTS: Box = { x: 40, y: 86, width: 210, height: 468 };
export const CARD: Box = { x: 262, y: 86, width: 498, height: 468 };

export const SUBJECT_LIST: ListLayout = { box: { x: 52, y: 100, width: 186, height: 440 }, rowHeight: 44 };
/** Rows on the card, with room for a note under them. */
export const NOTED_LIST: ListLayout = { box: { x: 274, y: 100, width: 474, height: 380 }, rowHeight: 38 };

export function drawPage(scene: Scene, title: string, panels: readonly Box[] = [SUBJECTS, CARD]): void {
  scene.backdrop = {
    key: JSON.stringify(["page", panels]),
    paint(still): void {
      drawSky(still);
      drawSign(still, { x: 178, y: 45 }, 0.8);
      for (const panel of panels) drawPanel(still, panel);
    },
  };
  text(scene, title, { x: 756, y: 46 }, { size: 32, fill: INK, bottom: ACCENT, align: "right", fit: 440 });
}

export function drawPageNote(scene: Scene, words: string): void {
  paragraph(scene, words, { x: CARD.x + 26, y: 508 }, CARD.width - 52, { size: 14, fill: QUIET_INK });
}
