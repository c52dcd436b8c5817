/** A card over the game, for pausing and for results. */
import { faded } from "../../scene/colour.ts";
import { rect } from "../../scene/quads.ts";
import { cover } from "../../scene/runs.ts";
import { type Box, windowBox } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import { drawLabel } from "./label.ts";
import { drawPanel } from "./panel.ts";
import type { Canvas } from "../canvas.ts";

/** The height of a dialog's title and note. */
export const DIALOG_HEAD = 88;

/** A card that covers most of the game hides the rest, which would only show as scraps round it. */
export function drawDialog(canvas: Canvas, box: Box, title: string, note: string, hidesAll = false): void {
  const { panel, dialog, ink, accent, quietInk } = canvas.theme;
  rect(canvas, windowBox(canvas), { fill: faded(panel, hidesAll ? 1 : 0.5) });
  cover(canvas, hidesAll ? windowBox(canvas) : box);
  rect(canvas, box, { fill: dialog.top, bottom: dialog.bottom, radius: 14 });
  drawPanel(canvas, box);
  const x = box.x + box.width / 2, fit = box.width - 32;
  text(canvas, title, { x, y: box.y + 36 }, { size: 32, fill: ink, bottom: accent, align: "centre", fit });
  drawLabel(canvas, note, { x, y: box.y + 68 }, { size: 14, fill: quietInk, align: "centre", fit });
}
