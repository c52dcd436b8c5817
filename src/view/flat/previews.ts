/** The pieces that wait outside a flat well. */
import { type Box, centreOf } from "../../scene/scene.ts";
import { text } from "../../scene/text.ts";
import type { Dealt } from "../../sim/piece.ts";
import { previewsOf, type SeatShow } from "../show.ts";
import { drawForm } from "./tiles.ts";
import type { Canvas } from "../canvas.ts";

function drawDealt(canvas: Canvas, box: Box, show: SeatShow, { shape, paint }: Dealt, opacity: number): void {
  const cell = Math.min(28, box.width / 4.8, box.height / 2.5);
  drawForm(canvas, show.rules.shapes[shape].forms[0], paint, centreOf(box), cell, { ...show.look, opacity });
}

export function drawQueue(canvas: Canvas, box: Box, show: SeatShow): void {
  const height = (box.height - 6) / show.rules.previews;
  previewsOf(show).forEach((dealt, i) => {
    drawDealt(canvas, { ...box, y: box.y + i * height, height }, show, dealt, 1);
  });
}

/** Dimmed while it cannot be swapped. */
export function drawHold(canvas: Canvas, box: Box, show: SeatShow): void {
  const { hold, holdUsed, piece } = show.player;
  if (show.hint && (show.hint.shape !== piece?.shape || show.hint.paint !== piece.paint) && !show.hidden) {
    const label = { x: box.x + box.width / 2, y: box.y + box.height - 9 };
    const style = { size: 13, fill: canvas.theme.accent, align: "centre", fit: box.width - 12 } as const;
    text(canvas, canvas.say("hint-hold-first"), label, style);
  }
  if (hold && !show.hidden) drawDealt(canvas, { ...box, height: box.height - 6 }, show, hold, holdUsed ? 0.35 : 1);
}
