/** The pieces that wait outside a flat well. */
import { type Box, centreOf, type Scene } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import type { Dealt } from "../../sim/piece.ts";
import { previewsOf, type SeatShow } from "../show.ts";
import { ACCENT } from "../theme.ts";
import { drawForm } from "./tiles.ts";

function drawDealt(scene: Scene, box: Box, show: SeatShow, { shape, paint }: Dealt, opacity: number): void {
  const cell = Math.min(28, box.width / 4.8, box.height / 2.5);
  drawForm(scene, show.rules.shapes[shape].forms[0], paint, centreOf(box), cell, { ...show.look, opacity });
}

export function drawQueue(scene: Scene, box: Box, show: SeatShow): void {
  const height = (box.height - 6) / show.rules.previews;
  previewsOf(show).forEach((dealt, i) => {
    drawDealt(scene, { ...box, y: box.y + i * height, height }, show, dealt, 1);
  });
}

/** Dimmed while it cannot be swapped. */
export function drawHold(scene: Scene, box: Box, show: SeatShow): void {
  const { hold, holdUsed, piece } = show.player;
  if (show.hint && show.hint.shape !== piece?.shape && !show.hidden) {
    const label = { x: box.x + box.width / 2, y: box.y + box.height - 9 };
    text(scene, "Hold first", label, { size: 13, fill: ACCENT, align: "centre" });
  }
  if (hold && !show.hidden) drawDealt(scene, { ...box, height: box.height - 6 }, show, hold, holdUsed ? 0.35 : 1);
}
