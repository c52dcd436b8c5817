/** A card over the game, for pausing and for results. */
import { faded, rgb } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { type Box, type Scene, windowBox } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { ACCENT, INK, PANEL, QUIET_INK } from "../theme.ts";
import { drawPanel } from "./panel.ts";

/** The height of a dialog's title and note. */
export const DIALOG_HEAD = 88;

/** A card that covers most of the game hides the rest, which would only show as scraps round it. */
export function drawDialog(scene: Scene, box: Box, title: string, note: string): void {
  rect(scene, windowBox(scene), { fill: faded(PANEL, box.width > 600 ? 1 : 0.5) });
  rect(scene, box, { fill: rgb(0x33235a), bottom: rgb(0x1c1336), radius: 14 });
  drawPanel(scene, box);
  const x = box.x + box.width / 2, fit = box.width - 32;
  text(scene, title, { x, y: box.y + 36 }, { size: 32, fill: INK, bottom: ACCENT, align: "centre", fit });
  text(scene, note, { x, y: box.y + 68 }, { size: 14, fill: QUIET_INK, align: "centre", fit });
}
