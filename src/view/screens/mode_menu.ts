import type { Mode } from "../../modes/mode.ts";
import type { Box, Scene } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { KeyHelp } from "../show.ts";
import { drawSky } from "../sky.ts";
import { ACCENT, INK, QUIET_INK } from "../theme.ts";
import { drawKeyStrip } from "../ui/keycaps.ts";
import { drawList, type ListLayout, type ListState } from "../ui/list.ts";
import { drawPanel } from "../ui/panel.ts";
import { drawSign } from "../woodwork.ts";

const MODES_PANEL: Box = { x: 60, y: 130, width: 200, height: 414 };
const CARD: Box = { x: 272, y: 130, width: 468, height: 414 };

export const MODE_LIST: ListLayout = { box: { x: 72, y: 142, width: 176, height: 390 }, rowHeight: 39 };
export const OPTION_LIST: ListLayout = { box: { x: 284, y: 250, width: 444, height: 272 }, rowHeight: 34 };

export interface ModeMenu {
  readonly mode: Mode;
  readonly modes: ListState;
  readonly options: ListState;
  readonly inOptions: boolean;
  readonly help: readonly KeyHelp[];
}

export function drawModeMenu(scene: Scene, { mode, modes, options, inOptions, help }: ModeMenu): void {
  scene.backdrop = {
    key: "modes",
    paint(still): void {
      drawSky(still);
      drawSign(still, { x: 400, y: 64 }, 1.6);
      drawPanel(still, MODES_PANEL);
      drawPanel(still, CARD);
    },
  };
  drawList(scene, MODE_LIST, modes, inOptions ? "faint" : "focus");
  text(scene, mode.title, { x: CARD.x + 26, y: CARD.y + 38 }, { size: 34, fill: INK, bottom: ACCENT });
  paragraph(scene, mode.blurb, { x: CARD.x + 26, y: CARD.y + 76 }, CARD.width - 52, { size: 15, fill: QUIET_INK });
  drawList(scene, OPTION_LIST, options, inOptions ? "focus" : "none");
  drawKeyStrip(scene, help, { x: 400, y: 572 });
}
