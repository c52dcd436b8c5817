import type { Scene } from "../../scene/scene.ts";
import { paragraph, text } from "../../scene/text.ts";
import type { Show } from "../show.ts";
import { ACCENT, INK, QUIET_INK } from "../theme.ts";
import type { ListLayout } from "../ui/list.ts";
import { CARD } from "./page.ts";
import { drawVignette } from "./vignette.ts";

export const OPTION_LIST: ListLayout = { box: { x: 274, y: 286, width: 474, height: 256 }, rowHeight: 32 };

export function drawModeCard(scene: Scene, picture: Show, best?: string): void {
  const { title, blurb } = picture.mode, x = CARD.x + 26, fit = 230;
  text(scene, title, { x, y: CARD.y + 40 }, { size: 36, fill: INK, bottom: ACCENT, fit });
  paragraph(scene, blurb, { x, y: CARD.y + 80 }, fit, { size: 15, fill: QUIET_INK });
  text(scene, "BEST", { x, y: CARD.y + 152 }, { size: 12, fill: QUIET_INK });
  text(scene, best ?? "Not set yet", { x, y: CARD.y + 172 }, { size: 19, fill: best ? ACCENT : INK, fit });
  drawVignette(scene, { x: CARD.x + 276, y: CARD.y + 14, width: 204, height: 180 }, picture);
}
